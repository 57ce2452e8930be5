//! Hands out a scene's actions as their ticks come.

use std::collections::BTreeMap;

use crate::config::{Action, Command};

pub(super) struct Script {
    /// Each action comes with its place in the file. The earliest is last.
    waiting: Vec<(usize, Action)>,
    running: BTreeMap<usize, Action>,
}

impl Script {
    pub fn new(actions: &[Action]) -> Self {
        let mut waiting: Vec<_> = actions.iter().cloned().enumerate().collect();
        waiting.sort_by_key(|(_, action)| std::cmp::Reverse(action.tick));
        Self { waiting, running: BTreeMap::new() }
    }

    /// The script as it is once the commands of `tick` have been handed out.
    pub fn after(actions: &[Action], tick: u64) -> Self {
        let mut script = Self::new(actions);
        script.due(tick);
        script
    }

    /// The commands of `tick`, in file order. Ticks must be asked for in turn.
    pub fn due(&mut self, tick: u64) -> Vec<Command> {
        while let Some((place, action)) = self.waiting.pop_if(|(_, action)| action.tick <= tick) {
            self.running.insert(place, action);
        }
        let commands = self.running.values().map(|action| action.command.clone()).collect();
        self.running.retain(|_, action| action.until > tick);
        commands
    }
}
