//! The error for anything a person typed or saved wrongly.

use std::fmt::Display;

/// Bad input, described so that its author can put it right.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(String);

impl InputError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Says where the mistake is: a file and line, or a flag.
    pub fn at(self, place: impl Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }

    /// The error for a name that is none of `known`. It suggests the nearest, or else lists them all.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let last_part = |name: &str| name.rsplit('.').next().unwrap_or(name).to_lowercase();
        // The last part counts for more, so that a right key in the wrong section is recognised.
        let likeness = |candidate: &str| {
            let whole = strsim::normalized_damerau_levenshtein(&name.to_lowercase(), candidate);
            whole + 2.0 * strsim::normalized_damerau_levenshtein(&last_part(name), &last_part(candidate))
        };
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest.filter(|nearest| likeness(nearest) >= 1.5) {
            Some(nearest) => Self(format!("unknown {what} `{name}`; did you mean `{nearest}`?")),
            None => Self(format!("unknown {what} `{name}`; allowed: {}", known.join(", "))),
        }
    }
}
