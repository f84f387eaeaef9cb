//! `since` and `earlier`: the versions of an op.

use std::rc::Rc;

use super::{Shared, check_whole};
use crate::error::{Result, SpecErrors};
use crate::library::Library;
use crate::spec::Spec;
use crate::yaml::{Kind, Yaml};
use crate::{keys, leak_text};

const MOST_VERSIONS: usize = 32;

pub(super) fn number(yaml: &Yaml) -> Result<u32> {
    yaml.text()?.parse().map_err(|_| yaml.error("expected a version's number"))
}

/// The op, with its earlier versions.
pub(crate) fn check(dialect: &str, shared: &Shared, spec: &Yaml, library: &Rc<Library>) -> Result<Spec, SpecErrors> {
    let (known, mut errors) = (keys::names(keys::OP), Vec::new());
    let own = spec.with_keys_mended(&known, &mut errors)?;
    let whole = shared.complete(&own).and_then(|whole| whole.with_keys_mended(&known, &mut errors));
    let checked = whole.map_err(SpecErrors::from).and_then(|whole| {
        let latest = check_whole(dialect, shared, &whole, library)?;
        let earlier = earlier_versions(&latest, own, &whole, |own| {
            check_whole(dialect, shared, &without_nulls(shared.complete(own)?), library)
        })?;
        Ok(Spec { earlier, ..latest })
    });
    match checked {
        Ok(spec) => SpecErrors::check(errors).map(|()| spec),
        Err(more) => Err(SpecErrors([errors, more.0].concat())),
    }
}

/// Each is the one after it, with its changes laid over that.
fn earlier_versions(
    latest: &Spec,
    mut own: Yaml,
    whole: &Yaml,
    check: impl Fn(&Yaml) -> Result<Spec, SpecErrors>,
) -> Result<Vec<Spec>, SpecErrors> {
    let mut changes = Vec::new();
    for (key, change) in whole.entries_of("earlier")? {
        changes.push((number(key)?, key, change));
    }
    changes.sort_by_key(|change| std::cmp::Reverse(change.0));
    let changeable =
        Vec::from_iter(keys::names(keys::OP).into_iter().filter(|key| !["op", "since", "earlier"].contains(key)));
    let mut versions: Vec<Spec> = Vec::new();
    for (since, key, change) in changes {
        let later = versions.last().unwrap_or(latest).op.since;
        if since >= later {
            return Err(key
                .error(format!("an earlier version must be below {later}; `since` gives the latest"))
                .into());
        } else if versions.len() == MOST_VERSIONS {
            return Err(key.place.too_large(format!("an op may have at most {MOST_VERSIONS} earlier versions")).into());
        }
        change.only_keys(&changeable)?;
        // The examples of one version seldom suit another.
        let nothing = Yaml { kind: Kind::Null, ..key.clone() };
        own = change.over(&with_entry(with_entry(own, "examples", nothing), "since", key.clone()));
        let mut version = check(&own).map_err(|mut errors| {
            errors.0.iter_mut().for_each(|error| error.message.insert_str(0, &format!("in version {since}: ")));
            errors
        })?;
        version.op.name = leak_text(format!("{}@{since}", latest.op.name));
        versions.push(version);
    }
    Ok(versions)
}

fn with_entry(map: Yaml, key: &str, value: Yaml) -> Yaml {
    let key = Yaml { kind: Kind::Text(key.to_owned()), ..value.clone() };
    Yaml { kind: Kind::Map(vec![(key, value)]), place: map.place.clone() }.over(&map)
}

/// A version takes a key away by giving it no value.
fn without_nulls(mut yaml: Yaml) -> Yaml {
    if let Kind::Map(entries) = yaml.kind {
        let kept = entries.into_iter().filter(|(_, value)| !matches!(value.kind, Kind::Null));
        yaml.kind = Kind::Map(kept.map(|(key, value)| (key, without_nulls(value))).collect());
    }
    yaml
}
