//! Packs numbers into as few bits as they need, or reads them back. A format is one function that
//! passes each of its fields through [`Bits`], so that writing and reading cannot disagree.

pub struct Bits {
    pub bytes: Vec<u8>,
    position: usize,
    reading: bool,
}

impl Bits {
    pub fn writer() -> Self {
        Self { bytes: Vec::new(), position: 0, reading: false }
    }

    pub fn reader(bytes: Vec<u8>) -> Self {
        Self { bytes, position: 0, reading: true }
    }

    /// Writes `value`, or reads into it. `None` if it needs more than `width` bits, or there is nothing left to read.
    pub fn number(&mut self, value: &mut u16, width: u32) -> Option<()> {
        if !self.reading && u32::from(*value) >> width != 0 {
            return None;
        }
        let mut read = 0;
        for bit in 0..width {
            let (index, shift) = (self.position / 8, self.position % 8);
            if !self.reading {
                self.bytes.resize(index + 1, 0);
                self.bytes[index] |= ((*value >> bit & 1) as u8) << shift;
            }
            read |= u16::from(self.bytes.get(index)? >> shift & 1) << bit;
            self.position += 1;
        }
        *value = read;
        Some(())
    }

    /// Its length, and then each item. Items that are read start as `blank`.
    /// `None` if the length needs more than `width` bits.
    pub fn list<T: Clone>(
        &mut self,
        items: &mut Vec<T>,
        width: u32,
        blank: T,
        each: impl Fn(&mut Self, &mut T) -> Option<()>,
    ) -> Option<()> {
        let mut length = u16::try_from(items.len()).ok()?;
        self.number(&mut length, width)?;
        items.resize(length.into(), blank);
        items.iter_mut().try_for_each(|item| each(self, item))
    }

    pub fn text(&mut self, text: &mut String) -> Option<()> {
        let mut bytes: Vec<u16> = text.bytes().map(u16::from).collect();
        self.list(&mut bytes, 11, 0, |bits, byte| bits.number(byte, 8))?;
        *text = String::from_utf8(bytes.into_iter().map(|byte| byte as u8).collect()).ok()?;
        Some(())
    }

    /// A name, as its place in a list of them that is parted by spaces.
    pub fn name(&mut self, name: &str, names: &'static str, width: u32) -> Option<&'static str> {
        let mut index = names.split(' ').position(|known| known == name)? as u16;
        self.number(&mut index, width)?;
        names.split(' ').nth(index.into())
    }
}
