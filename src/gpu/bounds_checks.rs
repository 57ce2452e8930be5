//! A device whose shaders report every index that is out of range. Drivers make such an access harmless, but each in
//! its own way, so no result may depend on one. Only the `bounds-checks` feature builds this, and the tests turn it on.
#![allow(clippy::disallowed_methods)]

use super::device::{Gpu, Instrumentation};
use super::readback::Readback;
use super::recorder::Recorder;
use super::shader::bounds::{REPORTS, name_site, with_bounds_checks};
use crate::Result;
use crate::platform::task::block_on;

/// Reports are hashed into this many words. It is prime, so that few of them collide.
const REPORT_WORDS: u64 = 509;

impl Gpu {
    /// Like [`Self::new`], but slower, because shaders record what [`Self::indices_out_of_range`] returns.
    pub fn checking_bounds() -> Result<Self> {
        let adapter = Self::new()?.adapter;
        let features = wgpu::Features::VERTEX_WRITABLE_STORAGE;
        let mut gpu =
            block_on(Self::open_on(adapter.clone(), adapter.limits(), features)).map_err(crate::Error::Failure)?;
        let buffer = gpu.buffer(REPORTS, 4 * REPORT_WORDS, wgpu::BufferUsages::STORAGE);
        gpu.instrumentation = Some(Instrumentation { rewrite: with_bounds_checks, variable: REPORTS, buffer });
        Ok(gpu)
    }

    /// The file and line of each access that has been out of range since the last call.
    pub fn indices_out_of_range(&self) -> Result<Vec<String>> {
        let Some(Instrumentation { buffer: reports, .. }) = &self.instrumentation else { return Ok(Vec::new()) };
        let sites: Vec<u32> = block_on(Readback::of_buffer(&mut Recorder::new(self), reports)?.words())?;
        self.queue.write_buffer(reports, 0, &vec![0; reports.size() as usize]);
        Ok(sites.into_iter().filter(|&site| site != 0).map(name_site).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::{Groups, Kernel, Resources, ShaderLibrary};

    /// The last four lines each have an index that is out of range.
    const STRAYING: &str = "@bound var<storage, read_write> words: array<u32>;
        @compute @workgroup_size(1)
        fn main() { var pair = array(1u, 2u); let two = words[3] + 2u;
        words[two + 1u] = pair[two - 1u] + expect_below(two - 1u, min(two, 9u));
        words[two + 2u] = 1u;
        words[0] = pair[two];
        words[1] = expect_below(max(1u, two), two);
        words[expect_below(two, 1u)] = 1u; }";

    impl Resources for wgpu::Buffer {
        fn binding(&self, _: &str) -> wgpu::BindingResource<'_> {
            self.as_entire_binding()
        }
    }

    #[test]
    fn each_kind_of_stray_access_is_reported_by_its_line() {
        let gpu = Gpu::checking_bounds().unwrap();
        let words = gpu.buffer("words", 16, wgpu::BufferUsages::STORAGE);
        let generated = STRAYING.lines().map(|line| format!("{}\n", line.trim())).collect();
        let (library, mut recorder) = (ShaderLibrary { generated, ..Default::default() }, Recorder::new(&gpu));
        let kernel = Kernel::new(&mut recorder, library, "lib/bounds", "main", words);
        recorder.dispatch(&kernel, Groups::Fixed(1, 1));
        block_on(recorder.finish()).unwrap();
        let mut lines = gpu.indices_out_of_range().unwrap();
        lines.sort();
        assert_eq!(lines, [5, 6, 7, 8].map(|line| format!("shaders/generated.wgsl:{line}")));
    }
}
