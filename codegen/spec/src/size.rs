//! Bounds how large a spec may grow. Aliases and families let a few lines stand for any number.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};

const VARIABLE: &str = "OPLOOM_SPEC_BYTES";
const DEFAULT: usize = 1 << 20;

/// The bytes that a spec may still take: those of its text, and one for each value.
pub(crate) struct Room {
    most: usize,
    used: Cell<usize>,
}

impl Room {
    pub fn new() -> Room {
        let most = std::env::var(VARIABLE).ok().and_then(|most| most.parse().ok()).unwrap_or(DEFAULT);
        Room { most, used: Cell::new(0) }
    }

    pub fn most(&self) -> usize {
        self.most
    }

    pub fn is_exceeded(&self) -> bool {
        self.used.get() > self.most
    }

    pub fn take(&self, bytes: usize) -> Result<(), String> {
        self.used.set(self.used.get().saturating_add(bytes));
        let why = || {
            format!(
                "with its aliases and families written out, a spec may have {} bytes, or as many as {VARIABLE} says",
                self.most
            )
        };
        if self.is_exceeded() { Err(why()) } else { Ok(()) }
    }

    fn count<E: Error>(&self, text: &str) -> Result<(), E> {
        self.take(1 + text.len()).map_err(E::custom)
    }
}

/// Goes through a document and its aliases, and keeps nothing.
impl<'de> DeserializeSeed<'de> for &Room {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! plain_values {
    ($($visit:ident($($ty:ty)?)),*) => {$(
        fn $visit<E: Error>(self $(, _: $ty)?) -> Result<(), E> {
            self.count("")
        }
    )*};
}

impl<'de> Visitor<'de> for &Room {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any YAML value")
    }

    plain_values!(visit_unit(), visit_none(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.count(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.count("")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        self.count("")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }
}
