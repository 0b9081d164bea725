//! The time of day, for a game that lives in real days.

/// What the device's clock says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    /// UTC, in seconds since 1970.
    pub utc: u32,
    /// How far local time is ahead of UTC, in seconds.
    pub offset: i32,
}

impl Time {
    /// Local time, in seconds since 1970.
    pub fn local(self) -> u32 {
        self.utc.saturating_add_signed(self.offset)
    }
}
