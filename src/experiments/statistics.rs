//! The statistics that the findings use: means, linear fits and growth rates.

pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The least-squares line through some points.
pub(super) struct Fit {
    pub slope: f64,
    pub r_squared: f64,
}

impl Fit {
    pub fn of(points: impl Iterator<Item = [f64; 2]> + Clone) -> Self {
        let middle = [0, 1].map(|axis| mean(points.clone().map(|point| point[axis])));
        let moment =
            |a: usize, b: usize| mean(points.clone().map(|point| (point[a] - middle[a]) * (point[b] - middle[b])));
        Self { slope: moment(0, 1) / moment(0, 0), r_squared: moment(0, 1).powi(2) / (moment(0, 0) * moment(1, 1)) }
    }
}

/// The mean growth from one reading of an area to a later one, as a share of its fastest between successive readings.
pub(super) fn rate_against_peak(area: &[[f64; 2]], from: usize, to: usize) -> f64 {
    let peak = area.windows(2).map(|pair| pair[1][1] - pair[0][1]).fold(1.0, f64::max);
    (area[to][1] - area[from][1]) / (to - from) as f64 / peak
}
