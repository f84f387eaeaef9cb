//! A dialect's `_shared.yaml`, and the families that specs build on.

use crate::error::{Result, unknown};
use crate::keys;
use crate::size::Room;
use crate::yaml::{Kind, Yaml};

/// The lists that a spec adds to, where it would replace any other value of its family.
const ADDED_TO: &[&str] = &["implies", "where", "limits", "unsupported", "helpers"];
const DEEPEST_FAMILY: usize = 16;

pub(crate) struct Shared(Option<Yaml>);

/// An enum's name, and the name and number of each variant.
pub type SharedEnum = (&'static str, &'static [(&'static str, i128)]);

impl Shared {
    pub fn new(yaml: Option<Yaml>) -> Result<Shared> {
        if let Some(yaml) = &yaml {
            yaml.only_keys(&keys::names(keys::SHARED))?;
            ["type_sets", "enums", "families"].into_iter().try_for_each(|key| yaml.entries_of(key).map(drop))?;
            yaml.get("each_operand").map_or(Ok(()), |each| each.only_keys(&keys::names(keys::EACH_OPERAND)))?;
            yaml.get("features").map_or(Ok(()), |all| all.only_keys(&keys::names(keys::FEATURES)))?;
        }
        Ok(Shared(yaml))
    }

    pub fn summary(&self) -> Result<String> {
        self.0.as_ref().map_or(Ok(String::new()), |yaml| yaml.text_of("summary"))
    }

    pub fn flag(&self, key: &str) -> Result<bool> {
        match self.get(key) {
            None => Ok(false),
            Some(&Yaml { kind: Kind::Bool(truth), .. }) => Ok(truth),
            Some(other) => Err(other.error("expected true or false")),
        }
    }

    /// The opcode and name of each op that only a later version of the standard has.
    pub fn reserved(&self) -> Result<Vec<(i128, &'static str)>> {
        Ok(self
            .get("reserved")
            .map_or(Ok(&[][..]), super::attributes::variants)?
            .iter()
            .map(|&(name, opcode)| (opcode, name))
            .collect())
    }

    pub fn enums(&self) -> Result<Vec<SharedEnum>> {
        self.entries("enums")
            .iter()
            .map(|(name, list)| Ok((super::name_of(name)?, super::attributes::variants(list)?)))
            .collect()
    }

    pub(super) fn get(&self, key: &str) -> Option<&Yaml> {
        self.0.as_ref()?.get(key)
    }

    fn entries(&self, key: &str) -> &[(Yaml, Yaml)] {
        self.get(key).and_then(|yaml| yaml.entries().ok()).unwrap_or_default()
    }

    pub(super) fn names(&self, key: &str) -> impl Iterator<Item = &str> {
        self.entries(key)
            .iter()
            .filter_map(|(name, _)| if let Kind::Text(name) = &name.kind { Some(&**name) } else { None })
    }

    /// The spec laid over its families' definitions.
    pub(super) fn complete(&self, spec: &Yaml) -> Result<Yaml> {
        self.with_families(spec, 0, &Room::new())
    }

    fn with_families(&self, spec: &Yaml, depth: usize, room: &Room) -> Result<Yaml> {
        let mut whole: Option<Yaml> = None;
        for family in spec.items_of("family") {
            let name = family.text()?;
            let base = self.get("families").and_then(|families| families.get(&name));
            let base = base.ok_or_else(|| family.error(unknown("family", &name, self.names("families"))))?;
            if depth == DEEPEST_FAMILY {
                return Err(family.error(format!("`{name}` builds on itself")));
            }
            // What is there so far is copied, so that counts again.
            room.take(base.bytes() + whole.as_ref().map_or(0, Yaml::bytes))
                .map_err(|why| family.place.too_large(why))?;
            let base = self.with_families(base, depth + 1, room)?;
            whole = Some(whole.map_or_else(|| base.clone(), |earlier| extend(&earlier, &base)));
        }
        Ok(whole.map_or_else(|| spec.clone(), |base| extend(&base, spec)))
    }
}

fn extend(base: &Yaml, own: &Yaml) -> Yaml {
    let mut whole = own.over(base);
    if let Kind::Map(entries) = &mut whole.kind {
        for (key, value) in entries {
            if let Some(key) = ADDED_TO.iter().find(|name| key.is(name)) {
                value.kind = Kind::List([base.items_of(key), own.items_of(key)].concat());
            }
        }
    }
    whole
}
