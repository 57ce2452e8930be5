//! Keeps track of the ant or the creature that is being inspected, without ever waiting for the GPU.

use crate::Result;
use crate::config::Gait;
use crate::gpu::Pending;
use crate::sim::{Creature, Inspection, Pick, Simulation};

#[derive(Default)]
pub struct Inspector {
    subject: Option<Subject>,
    is_followed: bool,
    /// What to ask the GPU next, once the query under way has been answered.
    wanted: Option<Pick>,
    query: Option<Query>,
}

pub enum Inspect {
    Pick(Pick),
    /// Sets whether the camera follows the subject.
    Follow(bool),
    Close,
}

#[derive(Clone, Copy)]
pub enum Inspected {
    /// The ant itself, or whoever is carrying it.
    Ant(Inspection),
    Creature(Creature),
}

impl Inspected {
    pub fn cell(&self) -> [u32; 2] {
        match self {
            Self::Ant(seen) => seen.ant.cell,
            Self::Creature(creature) => creature.cell,
        }
    }

    fn id(&self) -> u32 {
        match self {
            Self::Ant(seen) => seen.ant.id,
            Self::Creature(creature) => creature.id,
        }
    }

    /// The distance from a cell to its body: a creature reaches some way round where it stands, and a plant some way up.
    fn distance_from(&self, cell: [i32; 2]) -> f64 {
        let [across, down] = [0, 1].map(|axis| f64::from(cell[axis]) - f64::from(self.cell()[axis]));
        match self {
            Self::Ant(_) => across.hypot(down),
            Self::Creature(Creature { species, .. }) if species.moves == Gait::Roots => {
                across.hypot(down - down.clamp(-species.size, 0.0))
            }
            Self::Creature(Creature { species, .. }) => across.hypot(down) - species.size / 2.0,
        }
    }
}

pub struct Subject {
    pub id: u32,
    pub seen: Inspected,
    pub is_gone: bool,
    /// Whether it was picked in this frame.
    pub is_new: bool,
}

struct Query {
    pick: Pick,
    ant: Option<Pending<Option<Inspection>>>,
    creatures: Option<Pending<Vec<Creature>>>,
}

impl Query {
    fn is_ready(&self) -> bool {
        self.ant.as_ref().is_none_or(Pending::is_ready) && self.creatures.as_ref().is_none_or(Pending::is_ready)
    }

    fn found(self) -> Result<Option<Inspected>> {
        let ant = self.ant.map(Pending::take).transpose()?.flatten().map(Inspected::Ant);
        let mut creatures =
            self.creatures.map(Pending::take).transpose()?.into_iter().flatten().map(Inspected::Creature);
        Ok(match self.pick {
            Pick::Id(id) => ant.or(creatures.find(|creature| creature.id() == id)),
            Pick::Near { cell, reach } => {
                (creatures.filter(|creature| creature.distance_from(cell) < reach.into()).chain(ant))
                    .min_by(|a, b| a.distance_from(cell).total_cmp(&b.distance_from(cell)))
            }
        })
    }
}

impl Inspector {
    pub fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    /// Where the subject is, unless it has gone from the world.
    pub fn cell(&self) -> Option<[u32; 2]> {
        self.subject().filter(|subject| !subject.is_gone).map(|subject| subject.seen.cell())
    }

    pub fn followed_cell(&self) -> Option<[u32; 2]> {
        self.cell().filter(|_| self.is_followed)
    }

    pub fn change(&mut self, change: Inspect) {
        match change {
            Inspect::Pick(pick) => (self.wanted, self.query) = (Some(pick), None),
            Inspect::Follow(is_followed) => self.is_followed = is_followed,
            Inspect::Close => *self = Self::default(),
        }
    }

    /// Call it whenever the world changes.
    pub fn mark_stale(&mut self) {
        let subject = self.subject.as_ref().filter(|subject| !subject.is_gone);
        let is_picking = matches!(self.query, Some(Query { pick: Pick::Near { .. }, .. }));
        self.wanted = self.wanted.or(subject.filter(|_| !is_picking).map(|subject| Pick::Id(subject.id)));
    }

    pub fn is_busy(&self) -> bool {
        self.wanted.is_some() || self.query.is_some()
    }

    pub fn collect(&mut self) -> Result<()> {
        self.subject.iter_mut().for_each(|subject| subject.is_new = false);
        if let Some(query) = self.query.take_if(|query| query.is_ready()) {
            match (query.pick, query.found()?, &mut self.subject) {
                (Pick::Id(_), Some(seen), Some(subject)) => subject.seen = seen,
                (Pick::Id(_), None, Some(subject)) => subject.is_gone = true,
                (Pick::Id(_), _, None) => {}
                (Pick::Near { .. }, found, _) => {
                    self.subject = found.map(|seen| Subject { id: seen.id(), seen, is_gone: false, is_new: true });
                    self.is_followed &= found.is_some();
                    self.mark_stale();
                }
            }
        }
        Ok(())
    }

    pub fn request(&mut self, simulation: &mut Simulation) -> Result<()> {
        if let Some(pick) = self.wanted.take_if(|_| self.query.is_none()) {
            let is_either = matches!(pick, Pick::Near { .. });
            let is_creature = matches!(self.subject, Some(Subject { seen: Inspected::Creature(_), .. }));
            let ant = (is_either || !is_creature).then(|| simulation.request_ant(pick)).transpose()?;
            let creatures = (is_either || is_creature).then(|| simulation.request_creatures()).transpose()?;
            self.query = Some(Query { pick, ant, creatures });
        }
        Ok(())
    }
}
