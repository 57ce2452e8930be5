//! Takes screenshots and time-lapses of the view, and writes them in the background.

use std::time::Duration;

use image::RgbImage;

use super::scene_watcher::POLL_INTERVAL;
use crate::app::data_dir::{DataDir, create_output};
use crate::files::{Film, write_png_async};
use crate::platform::task::{Task, spawn};
use crate::render::{Camera, Look, Photographer};
use crate::{Gpu, Pending, Result, Simulation};

const SECONDS_BETWEEN_FRAMES: f64 = 0.2;

pub struct Captures {
    dir: DataDir,
    recording: Option<Recording>,
    /// Each ends with something to tell the person.
    writing: Vec<Task<String>>,
}

/// The time-lapse is finished when this is dropped, since that closes the channel to its writer.
struct Recording {
    photographer: Photographer,
    writer: async_channel::Sender<Pending<RgbImage>>,
    frames: u32,
    /// The time and the tick of the last frame.
    last: Option<(f64, u64)>,
}

impl Captures {
    pub fn new(dir: DataDir) -> Self {
        Self { dir, recording: None, writing: Vec::new() }
    }

    /// How many frames the time-lapse has so far, if one is being recorded.
    pub fn frames_recorded(&self) -> Option<u32> {
        self.recording.as_ref().map(|recording| recording.frames)
    }

    pub async fn screenshot(
        &mut self,
        simulation: &mut Simulation,
        pixels: [u32; 2],
        camera: &Camera,
        look: &Look,
    ) -> Result<()> {
        let picture = Photographer::new(simulation.gpu(), pixels)?.request(simulation, camera, look)?;
        let path = self.dir.next_path("pictures", "screenshot", "png").await;
        self.writing.push(spawn(async move || {
            let output = create_output(&path).await?;
            write_png_async(&picture.await?, &output).await.map(|()| format!("Saved {}", path.display()))
        }));
        Ok(())
    }

    pub async fn start_recording(&mut self, gpu: &Gpu, pixels: [u32; 2], is_gif: bool) -> Result<()> {
        let photographer = Photographer::new(gpu, pixels)?;
        let path = self.dir.next_path("pictures", "time-lapse", if is_gif { "gif" } else { "" }).await;
        create_output(&path).await?;
        let mut film = Film::new(&path).await?;
        let (writer, frames) = async_channel::bounded(1);
        self.recording = Some(Recording { photographer, writer, frames: 0, last: None });
        self.writing.push(spawn(async move || {
            while let Ok(frame) = frames.recv().await {
                film.add(&frame.await?).await?;
            }
            film.finish().await.map(|()| format!("Saved {}", path.display()))
        }));
        Ok(())
    }

    /// Takes a frame if one is due and the world has moved on. If the writer is behind, that frame is left out.
    pub fn record_frame(&mut self, simulation: &mut Simulation, camera: &Camera, look: &Look, time: f64) -> Result<()> {
        let Some(Recording { photographer, writer, frames, last }) = &mut self.recording else { return Ok(()) };
        if last.is_none_or(|(then, tick)| time - then >= SECONDS_BETWEEN_FRAMES && tick != simulation.tick()) {
            *last = Some((time, simulation.tick()));
            *frames += u32::from(writer.try_send(photographer.request(simulation, camera, look)?).is_ok());
        }
        Ok(())
    }

    pub fn stop_recording(&mut self) {
        self.recording = None;
    }

    pub fn next_poll(&self) -> Option<Duration> {
        (!self.writing.is_empty()).then_some(POLL_INTERVAL)
    }

    /// Returns the outcomes of the files that are written within `timeout`.
    pub async fn collect(&mut self, timeout: Duration) -> Vec<Result<String>> {
        let mut outcomes = Vec::new();
        for task in std::mem::take(&mut self.writing) {
            match task.result_within(timeout).await {
                Some(outcome) => outcomes.push(outcome),
                None => self.writing.push(task),
            }
        }
        outcomes
    }

    /// Stops recording, and waits until everything is written.
    pub async fn finish(&mut self) -> Result<()> {
        self.stop_recording();
        self.collect(Duration::MAX).await.into_iter().try_for_each(|outcome| outcome.map(drop))
    }
}
