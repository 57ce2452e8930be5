//! Keeps track of the ant or the creature that is being inspected, without ever waiting for the GPU.

use crate::Result;
use crate::config::Gait;
use crate::gpu::Pending;
use crate::sim::{Creature, Inspection, Pick, Simulation};

#[derive(Default)]
pub struct Watch {
    pub subject: Option<Subject>,
    pub is_followed: bool,
    /// The next look to take, and the one under way.
    wanted: Option<Pick>,
    looking: Option<Look>,
}

#[derive(Clone, Copy)]
pub enum Seen {
    /// The ant itself, or whoever is carrying it.
    Ant(Inspection),
    Creature(Creature),
}

impl Seen {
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

    /// From a cell to its body: a creature reaches some way round where it stands, and a plant some way up.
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
    pub seen: Seen,
    pub is_gone: bool,
    /// Until the inspector has shown it.
    pub is_new: bool,
}

struct Look {
    pick: Pick,
    ant: Option<Pending<Option<Inspection>>>,
    creatures: Option<Pending<Vec<Creature>>>,
}

impl Look {
    fn is_ready(&self) -> bool {
        self.ant.as_ref().is_none_or(Pending::is_ready) && self.creatures.as_ref().is_none_or(Pending::is_ready)
    }

    fn found(self) -> Result<Option<Seen>> {
        let ant = self.ant.map(Pending::wait).transpose()?.flatten().map(Seen::Ant);
        let mut creatures = self.creatures.map(Pending::wait).transpose()?.into_iter().flatten().map(Seen::Creature);
        Ok(match self.pick {
            Pick::Id(id) => ant.or(creatures.find(|creature| creature.id() == id)),
            Pick::Near { cell, reach } => {
                (creatures.filter(|creature| creature.distance_from(cell) < reach.into()).chain(ant))
                    .min_by(|a, b| a.distance_from(cell).total_cmp(&b.distance_from(cell)))
            }
        })
    }
}

impl Watch {
    pub fn pick(&mut self, pick: Pick) {
        (self.wanted, self.looking) = (Some(pick), None);
    }

    /// Call it whenever the world changes.
    pub fn outdate(&mut self) {
        let subject = self.subject.as_ref().filter(|subject| !subject.is_gone);
        let is_picking = matches!(self.looking, Some(Look { pick: Pick::Near { .. }, .. }));
        self.wanted = self.wanted.or(subject.filter(|_| !is_picking).map(|subject| Pick::Id(subject.id)));
    }

    /// Whether another frame would show nothing new.
    pub fn is_settled(&self) -> bool {
        self.wanted.is_none() && self.looking.is_none()
    }

    pub fn update(&mut self, simulation: &mut Simulation) -> Result<()> {
        if let Some(look) = self.looking.take_if(|look| look.is_ready()) {
            match (look.pick, look.found()?, &mut self.subject) {
                (Pick::Id(_), Some(seen), Some(subject)) => subject.seen = seen,
                (Pick::Id(_), None, Some(subject)) => subject.is_gone = true,
                (Pick::Id(_), _, None) => {}
                (Pick::Near { .. }, found, _) => {
                    self.subject = found.map(|seen| Subject { id: seen.id(), seen, is_gone: false, is_new: true });
                    self.is_followed &= found.is_some();
                    self.outdate();
                }
            }
        }
        if let Some(pick) = self.wanted.take_if(|_| self.looking.is_none()) {
            let is_either = matches!(pick, Pick::Near { .. });
            let is_creature = matches!(self.subject, Some(Subject { seen: Seen::Creature(_), .. }));
            let ant = (is_either || !is_creature).then(|| simulation.request_ant(pick)).transpose()?;
            let creatures = (is_either || is_creature).then(|| simulation.request_creatures()).transpose()?;
            self.looking = Some(Look { pick, ant, creatures });
        }
        Ok(())
    }
}
