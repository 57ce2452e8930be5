//! For tests: shaders rewritten to report every index that is out of range. Drivers make such an access harmless, but
//! each in its own way, so no result may depend on one.
#![allow(clippy::disallowed_methods)]

use wgpu::naga::{self, ArraySize, Expression, TypeInner};

use super::functions;
use crate::Result;
use crate::gpu::{Gpu, Readback, Recorder, Shader};
use crate::platform::task::block_on;

/// The shaders' name for the buffer of reports.
const REPORTS: &str = "out_of_range";
const REPORT_WORDS: u64 = 509;
/// Accessors call this for each coordinate, since the index that they make of several may be in range when one is not.
const EXPECTATION: &str = "expect_below(";

/// A site is a file and a line in one word.
const CHECKS: &str = "@bound var<storage, read_write> out_of_range: array<atomic<u32>>;
fn checked_index(index: u32, count: u32, site: u32) -> u32 {
    if index >= count { atomicMax(&out_of_range[site % arrayLength(&out_of_range)], site); }
    return index;
}";

impl Gpu {
    /// Like [`Self::new`], but slower, and with something to say in [`Self::indices_out_of_range`].
    pub fn checking_bounds() -> Result<Self> {
        let adapter = Self::new()?.adapter;
        let features = wgpu::Features::VERTEX_WRITABLE_STORAGE;
        let mut gpu =
            block_on(Self::open_on(adapter.clone(), adapter.limits(), features)).map_err(crate::Error::Failure)?;
        gpu.bounds_reports = Some(gpu.buffer(REPORTS, 4 * REPORT_WORDS, wgpu::BufferUsages::STORAGE));
        Ok(gpu)
    }

    /// What a checked shader binds besides its own resources.
    pub(crate) fn own_binding(&self, name: &str) -> Option<wgpu::BindingResource<'_>> {
        self.bounds_reports.as_ref().filter(|_| name == REPORTS).map(wgpu::Buffer::as_entire_binding)
    }

    /// The file and line of each access that has been out of range since it was last asked.
    pub fn indices_out_of_range(&self) -> Result<Vec<String>> {
        let Some(reports) = &self.bounds_reports else { return Ok(Vec::new()) };
        let sites: Vec<u32> = block_on(Readback::of_buffer(&mut Recorder::new(self), reports)?.words())?;
        self.queue.write_buffer(reports, 0, &vec![0; reports.size() as usize]);
        Ok(sites.into_iter().filter(|&site| site != 0).map(Shader::name_site).collect())
    }
}

/// Where in the source an index starts and ends, and an expression that it must be below.
struct Check {
    place: std::ops::Range<usize>,
    limit: String,
}

impl Shader {
    pub(super) fn with_bounds_checks(&self) -> Result<Self> {
        let (module, info) = self.validate()?;
        let indices =
            functions(&module, &info).flat_map(|(function, info)| index_checks(&self.source, &module, function, info));

        let mut insertions = Vec::new();
        for Check { place, limit } in indices.chain(expectations(&self.source)) {
            let closing = format!("), {limit}, {}u)", self.site_at(place.start));
            insertions.extend([(place.start, "checked_index(u32(".to_owned()), (place.end, closing)]);
        }
        insertions.sort();
        insertions.dedup();
        let mut checked = self.clone();
        insertions.iter().rev().for_each(|(at, text)| checked.source.insert_str(*at, text));
        checked.append("generated", CHECKS, &Default::default());
        checked.declare(&[]);
        Ok(checked)
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::{Groups, Kernel, Resources, ShaderLibrary};

    /// The last four lines stray.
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
