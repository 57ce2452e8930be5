//! Rewrites a shader so that it reports the file and line of every index that is out of range, for `Gpu::checking_bounds`.

use wgpu::naga::{self, ArraySize, Expression, TypeInner};

use super::{FILES, Shader, functions};
use crate::Result;

/// The shaders' name for the buffer of reports.
pub const REPORTS: &str = "out_of_range";
/// Accessors call this for each coordinate, since the index that they make of several may be in range when one is not.
const EXPECTATION: &str = "expect_below(";

const CHECKS: &str = "@bound var<storage, read_write> out_of_range: array<atomic<u32>>;
fn checked_index(index: u32, count: u32, site: u32) -> u32 {
    if index >= count { atomicMax(&out_of_range[site % arrayLength(&out_of_range)], site); }
    return index;
}";

/// Where in the source an index starts and ends, and an expression that it must be below.
struct Check {
    place: std::ops::Range<usize>,
    limit: String,
}

pub fn with_bounds_checks(shader: &Shader) -> Result<Shader> {
    let (module, info) = shader.validate()?;
    let indices =
        functions(&module, &info).flat_map(|(function, info)| index_checks(&shader.source, &module, function, info));

    let mut insertions = Vec::new();
    for Check { place, limit } in indices.chain(expectations(&shader.source)) {
        let closing = format!("), {limit}, {}u)", site_at(shader, place.start));
        insertions.extend([(place.start, "checked_index(u32(".to_owned()), (place.end, closing)]);
    }
    insertions.sort();
    insertions.dedup();
    let mut checked = shader.clone();
    insertions.iter().rev().for_each(|(at, text)| checked.source.insert_str(*at, text));
    checked.append("generated", CHECKS, &Default::default());
    checked.declare(&[]);
    Ok(checked)
}

/// The file and line that a byte of the source came from, in one word that is never zero.
fn site_at(shader: &Shader, byte: usize) -> u32 {
    let (file, line) = shader.origins[shader.source[..byte].matches('\n').count()];
    (FILES.iter().take_while(|(name, _)| *name != file).count() << 16 | line) as u32
}

pub fn name_site(site: u32) -> String {
    let file = FILES.get(site as usize >> 16).map_or("generated", |(name, _)| name);
    format!("shaders/{file}.wgsl:{}", site & 0xffff)
}

fn index_checks(
    source: &str,
    module: &naga::Module,
    function: &naga::Function,
    info: &naga::valid::FunctionInfo,
) -> Vec<Check> {
    let check = |(handle, expression): (_, &Expression)| {
        let (Expression::Access { base, .. } | Expression::AccessIndex { base, .. }) = *expression else { return None };
        let span =
            function.expressions.get_span(handle).to_range().filter(|span| source[span.clone()].ends_with(']'))?;
        let mut depth = 0;
        let opening = span.start
            + source[span.clone()].rfind(|letter| {
                depth += i32::from(letter == ']') - i32::from(letter == '[');
                depth == 0
            })?;
        let container = match info[base].ty.inner_with(&module.types) {
            TypeInner::Pointer { base, .. } => &module.types[*base].inner,
            other => other,
        };
        let limit = match (container, expression) {
            (TypeInner::Array { size: ArraySize::Dynamic, .. }, _) => {
                format!("arrayLength(&{})", &source[span.start..opening])
            }
            // The compiler has checked a constant against a fixed length.
            (_, Expression::AccessIndex { .. }) => return None,
            _ => format!("{}u", container.indexable_length_resolved(module).ok().and_then(known_length)?),
        };
        Some(Check { place: opening + 1..span.end - 1, limit })
    };
    function.expressions.iter().filter_map(check).collect()
}

fn known_length(length: naga::proc::IndexableLength) -> Option<u32> {
    if let naga::proc::IndexableLength::Known(length) = length { Some(length) } else { None }
}

fn expectations(source: &str) -> impl Iterator<Item = Check> {
    source.match_indices(EXPECTATION).filter(|(call, _)| !source[..*call].ends_with("fn ")).map(|(call, _)| {
        let arguments = arguments(source, call);
        Check { place: arguments[0].clone(), limit: source[arguments[1].clone()].to_owned() }
    })
}

/// The places of the arguments of the call that starts at `call`.
fn arguments(source: &str, call: usize) -> Vec<std::ops::Range<usize>> {
    let (mut depth, mut marks) = (0, Vec::new());
    for (offset, letter) in source[call..].match_indices(['(', ',', ')']) {
        depth += i32::from(letter == "(");
        marks.extend((depth == 1).then_some(call + offset));
        depth -= i32::from(letter == ")");
        if depth == 0 {
            break;
        }
    }
    marks.windows(2).map(|ends| ends[0] + 1..ends[1]).collect()
}
