//! Applies commands to a running world, between ticks. Strokes and changes of setting all come through here.

use super::codegen::{shader_library, terrain_constants};
use super::layout::buffers::{Buffers, Plan, words};
use super::layout::capacity::Capacity;
use super::layout::counters::{ColonyTotal, Total};
use super::layout::creature_records::MOST_CREATURES;
use super::layout::uniforms::SLOW_TICK_PERIOD;
use super::passes::Passes;
use super::passes::edit::StrokeParameters;
use super::passes::terrain::Terrain;
use super::simulation::{Simulation, allocate, send_settings};
use crate::Result;
use crate::config::{Action, Command, Element, InputError, Kind, Provision, Setting, Shape, Span, Stroke, Value};

impl Simulation {
    pub(crate) async fn apply_async(&mut self, command: &Command) -> Result<()> {
        // It is logged in its checked form, so that the log reads back from a save as it was written.
        let command =
            &if let Command::Set(setting, value) = command { Command::set(setting, value)? } else { command.clone() };
        self.execute(command).await?;
        self.foreseen = self.foreseen.with(command);
        self.story.actions.push(Action { tick: self.tick(), until: self.tick(), command: command.clone() });
        Ok(())
    }

    pub(crate) async fn follow_pointer_async(&mut self, cell: Option<[u32; 2]>, ticks: u64) -> Result<()> {
        let cell = cell.map(|cell| cell.map(|axis| axis as i32));
        let known = (self.now.has_pointer != 0).then_some([self.now.pointer_x, self.now.pointer_y]);
        let has_slow_tick = self.tick().next_multiple_of(SLOW_TICK_PERIOD.into()) < self.tick() + ticks;
        if self.context.provision.has_wildlife && has_slow_tick && cell != known {
            self.apply_async(&Command::Point(cell)).await
        } else {
            Ok(())
        }
    }

    async fn execute(&mut self, command: &Command) -> Result<()> {
        match command {
            Command::Paint(stroke) => stroke.check().and_then(|()| self.own_element(stroke.element)).map(drop)?,
            Command::Set(setting, value) => drop(Command::set(setting, value)?),
            Command::Point(_) => {}
        }
        self.enable_features(self.context.provision.with(command)).await?;
        match command {
            Command::Paint(stroke) => self.paint(stroke)?,
            Command::Set(setting, value) => self.set(setting, value)?,
            Command::Point(cell) => {
                let [x, y] = cell.unwrap_or_default().map(|axis| axis.clamp(-Shape::REACH, Shape::REACH));
                (self.now.has_pointer, self.now.pointer_x, self.now.pointer_y) = (cell.is_some().into(), x, y);
                self.context.recorder.set(&self.now);
            }
        }
        self.context.recorder.throttle().await
    }

    fn set(&mut self, setting: &Setting, value: &Value) -> Result<()> {
        let is_new = self.settings.get(setting) != *value;
        self.settings.set(setting, value)?;
        send_settings(&mut self.context, &self.settings);
        if setting.section() == "sky" && (is_new || setting.key != "sky.enabled") {
            self.now.set_sky(Some(setting), &self.settings);
            self.context.recorder.set(&self.now);
        }
        if self.settings.sky_enabled || self.settings.wildlife_enabled {
            self.activate();
        }
        if is_new && ["sand.packing", "water.soaking", "sky.enabled"].contains(&setting.key) {
            Terrain::wake_all(&mut self.context, &self.now)
        } else {
            Ok(())
        }
    }

    /// Enlarges the buffers, keeping their contents, and compiles the passes again, for water, life or the like.
    async fn enable_features(&mut self, provision: Provision) -> Result<()> {
        if provision == self.context.provision {
            return Ok(());
        }
        let (context, budget) = (&mut self.context, self.settings.ants_budget);
        let gpu = context.recorder.gpu().clone();
        Capacity::check(&gpu, context.grid.size(), budget, provision)?;
        let larger =
            allocate(&gpu, || Buffers::zeroed(&gpu, &Plan::new(&self.story, provision), Some(&context.buffers)))
                .await?;
        larger.inherit(&context.buffers, &mut context.recorder);
        let has_first_rival = provision.has_rivals() && !context.provision.has_rivals();
        (context.buffers, context.provision) = (larger, provision);
        context.library =
            shader_library(self.settings.world_view, provision, self.story.materials, context.buffers.splits());
        context.terrain_constants = terrain_constants(provision, self.story.materials);
        self.passes = Passes::new(context);
        self.passes.inventory.run(context);
        // Among rivals a nest is measured another way, which must not look like a collapse.
        if has_first_rival {
            let usual_area = words(Total::COLONIES + ColonyTotal::USUAL_AREA);
            context.recorder.encoder().clear_buffer(&context.buffers.totals, usual_area, Some(words(1)));
        }
        Ok(())
    }

    pub(super) async fn apply_due_actions(&mut self) -> Result<()> {
        for command in self.script.due(self.progress.tick) {
            self.execute(&command).await?;
        }
        Ok(())
    }

    /// Finds this world's material or species of the same name, since the element may be from another world.
    pub(crate) fn own_element(&self, element: Element) -> std::result::Result<Element, InputError> {
        let (what, own) = match element {
            Element::Material(material) => {
                ("material", self.story.materials.named(&material.name).map(Element::Material))
            }
            Element::Species(species) => ("species", self.story.species.named(&species.name).map(Element::Species)),
            _ => return Ok(element),
        };
        own.ok_or_else(|| InputError::new(format!("this world has no {what} named `{}`", element.name())))
    }

    fn paint(&mut self, stroke: &Stroke) -> Result<()> {
        let spans = stroke.shape.spans(self.size());
        let cells = spans.iter().map(|span| u64::from(span.last.abs_diff(span.first)) + 1).sum();
        self.progress.strokes_this_tick += 1;
        let parameters = StrokeParameters::new(self.progress.strokes_this_tick, stroke);
        match self.own_element(stroke.element)? {
            Element::Ants | Element::Queen => self.spawn_ants(&spans, stroke, None)?,
            Element::NoAnts => {
                self.progress.has_removed_ants = true;
                self.passes.edit.remove_ants(&mut self.context, &spans, parameters)?;
                self.passes.compact.run(&mut self.context);
            }
            Element::Material(material) => {
                let kind = material.form_at(stroke.packed, stroke.moisture).kind;
                self.passes.edit.paint(&mut self.context, &spans, parameters, kind)?;
                if kind == Kind::AIR && !stroke.only_air && self.progress.is_active {
                    self.passes.edit.erase_scent(&mut self.context, &spans, parameters)?;
                }
            }
            Element::Species(species) => {
                self.activate();
                let kind = self.story.species.iter().take_while(|other| other.name != species.name).count() as u32;
                if let Some(wildlife) = self.passes.wildlife.as_ref().filter(|_| !spans.is_empty()) {
                    let amount = stroke.count.min(MOST_CREATURES);
                    wildlife.place(&mut self.context, &spans, StrokeParameters { kind, amount, ..parameters })?;
                }
            }
            Element::NoWildlife => {
                if let Some(wildlife) = &self.passes.wildlife {
                    wildlife.remove(&mut self.context, &spans, parameters)?;
                }
            }
            Element::Scent(scent) => {
                self.activate();
                let peak = self.now.next_painted_scent(scent, &stroke.shape, self.settings.scent_store);
                self.passes.edit.paint_scent(&mut self.context, &spans, parameters, scent, peak)?;
            }
        }
        self.submit_if_large(cells)
    }

    /// Starts the passes that a world with no ants and no scent does without.
    fn activate(&mut self) {
        if !std::mem::replace(&mut self.progress.is_active, true) {
            self.survey.run(&mut self.context, self.progress.tick);
        }
    }

    pub(super) fn spawn_ants(&mut self, spans: &[Span], stroke: &Stroke, home: Option<[u32; 2]>) -> Result<()> {
        let count = stroke.count.min(self.settings.ants_budget);
        if count == 0 || spans.is_empty() {
            return Ok(());
        }
        self.activate();
        self.population.add(count);
        self.progress.most_ants = (self.progress.most_ants + count).min(self.settings.ants_budget);
        self.passes.edit.spawn_ants(&mut self.context, spans, StrokeParameters::new(0, stroke), count, home)
    }
}
