//! Keeps track of the ant that is being inspected, without ever waiting for the GPU.

use crate::Result;
use crate::gpu::Pending;
use crate::sim::{Inspection, Pick, Simulation};

#[derive(Default)]
pub struct Watch {
    pub subject: Option<Subject>,
    pub is_followed: bool,
    /// The next look to take, and the one under way.
    wanted: Option<Pick>,
    looking: Option<(Pick, Pending<Option<Inspection>>)>,
}

pub struct Subject {
    pub id: u32,
    /// The ant itself, or whoever is carrying it, as last seen.
    pub seen: Inspection,
    pub is_gone: bool,
    /// Until the inspector has shown it.
    pub is_new: bool,
}

impl Watch {
    pub fn pick(&mut self, pick: Pick) {
        (self.wanted, self.looking) = (Some(pick), None);
    }

    /// Call it whenever the world changes.
    pub fn outdate(&mut self) {
        let subject = self.subject.as_ref().filter(|subject| !subject.is_gone);
        let is_picking = matches!(self.looking, Some((Pick::Near { .. }, _)));
        self.wanted = self.wanted.or(subject.filter(|_| !is_picking).map(|subject| Pick::Id(subject.id)));
    }

    /// Whether another frame would show nothing new.
    pub fn is_settled(&self) -> bool {
        self.wanted.is_none() && self.looking.is_none()
    }

    pub fn update(&mut self, simulation: &mut Simulation) -> Result<()> {
        if let Some((pick, look)) = self.looking.take_if(|(_, look)| look.is_ready()) {
            match (pick, look.wait()?, &mut self.subject) {
                (Pick::Id(_), Some(seen), Some(subject)) => subject.seen = seen,
                (Pick::Id(_), None, Some(subject)) => subject.is_gone = true,
                (Pick::Id(_), _, None) => {}
                (Pick::Near { .. }, found, _) => {
                    self.subject = found.map(|seen| Subject { id: seen.ant.id, seen, is_gone: false, is_new: true });
                    self.is_followed &= found.is_some();
                    self.outdate();
                }
            }
        }
        if let Some(pick) = self.wanted.take_if(|_| self.looking.is_none()) {
            self.looking = Some((pick, simulation.request_ant(pick)?));
        }
        Ok(())
    }
}
