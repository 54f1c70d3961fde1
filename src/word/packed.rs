//! Many words in one allocation.

/// Words laid end to end; word `i` is `text[offsets[i]..offsets[i + 1]]`.
#[derive(Clone, Debug)]
pub(crate) struct PackedWords {
    pub text: String,
    pub offsets: Vec<u32>,
}

impl Default for PackedWords {
    fn default() -> Self {
        Self::with_capacity(0, 0)
    }
}

impl PackedWords {
    pub fn with_capacity(words: usize, bytes: usize) -> Self {
        let mut offsets = Vec::with_capacity(words + 1);
        offsets.push(0);
        Self { text: String::with_capacity(bytes), offsets }
    }

    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn get(&self, id: usize) -> &str {
        &self.text[self.offsets[id] as usize..self.offsets[id + 1] as usize]
    }

    #[cfg(feature = "build")]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|id| self.get(id))
    }

    /// The limit on list text keeps every offset within 32 bits.
    pub fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.offsets.push(self.text.len() as u32);
    }

    #[cfg(feature = "build")]
    pub fn append(&mut self, other: &Self) {
        let shift = self.text.len() as u32;
        self.text.push_str(&other.text);
        self.offsets.extend(other.offsets[1..].iter().map(|offset| offset + shift));
    }
}
