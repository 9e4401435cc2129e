//! Directions, with a table of sines in place of floats.

/// The sine of each degree up to a right angle, times 2^14 and rounded down.
const SINES: [i16; 91] = [
    0, 285, 571, 857, 1142, 1427, 1712, 1996, 2280, 2563, 2845, 3126, 3406, 3685, 3963, 4240, 4516,
    4790, 5062, 5334, 5603, 5871, 6137, 6401, 6663, 6924, 7182, 7438, 7691, 7943, 8192, 8438, 8682,
    8923, 9161, 9397, 9630, 9860, 10086, 10310, 10531, 10748, 10963, 11173, 11381, 11585, 11785,
    11982, 12175, 12365, 12550, 12732, 12910, 13084, 13254, 13420, 13582, 13740, 13894, 14043,
    14188, 14329, 14466, 14598, 14725, 14848, 14967, 15081, 15190, 15295, 15395, 15491, 15582,
    15668, 15749, 15825, 15897, 15964, 16025, 16082, 16135, 16182, 16224, 16261, 16294, 16321,
    16344, 16361, 16374, 16381, 16384,
];

/// Whole degrees clockwise from north, which is towards the Trojans' edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading(u16);

impl Heading {
    pub const NORTH: Self = Self(0);

    pub fn new(degrees: i32) -> Self {
        Self(degrees.rem_euclid(360) as u16)
    }

    /// The heading nearest to that of a vector.
    pub(super) fn of(x: i64, y: i64) -> Self {
        // How far the vector lies clockwise of an acute angle, which falls as the angle grows.
        let error = |angle: usize| {
            x.abs() * i64::from(SINES[90 - angle]) - y.abs() * i64::from(SINES[angle])
        };
        let tens = (0..90).step_by(10).take_while(|&angle| error(angle) > 0).last().unwrap_or(0);
        let above = (tens..90).find(|&angle| error(angle) <= 0).unwrap_or(90);
        let is_below_nearer = above > 0 && error(above - 1) < -error(above);
        let acute = (above - usize::from(is_below_nearer)) as i32;
        let eastern = if y < 0 { 180 - acute } else { acute };
        Self::new(if x < 0 { -eastern } else { eastern })
    }

    pub fn degrees(self) -> u16 {
        self.0
    }

    /// To the right, or to the left if `degrees` is negative.
    pub fn turned(self, degrees: i32) -> Self {
        Self::new(i32::from(self.0) + degrees)
    }

    pub fn reversed(self) -> Self {
        self.turned(180)
    }

    /// The shorter turn to `other`, from -179 to 180.
    pub fn turn_to(self, other: Self) -> i32 {
        180 - (i32::from(self.0) - i32::from(other.0) + 180).rem_euclid(360)
    }

    pub(super) fn sin(self) -> i64 {
        let half = usize::from(self.0 % 180);
        let size = i64::from(SINES[half.min(180 - half)]);
        if self.0 < 180 { size } else { -size }
    }

    pub(super) fn cos(self) -> i64 {
        self.turned(90).sin()
    }
}
