//! `oploom devices`: what `--device` can name.

use oploom::{Device, VulkanInfo};
use serde_json::json;

use crate::report::Report;

pub fn devices() -> Report {
    let (cpu, listed) = (Device::cpu().to_string(), VulkanInfo::list());
    let (mut text, mut devices) =
        (format!("cpu: {cpu}\n"), vec![json!({ "device": "cpu", "name": cpu, "usable": true })]);
    let all = listed.as_deref().unwrap_or_default();
    for (at, info) in all.iter().enumerate() {
        let (device, is_preferred) = (format!("vulkan:{at}"), VulkanInfo::preferred(all) == Some(at));
        let lacks = info.obstacle.map_or_else(|| info.limits.lacks(), |obstacle| vec![obstacle]);
        let verdict = match (info.obstacle, &lacks[..]) {
            (Some(obstacle), _) => format!("cannot be used, since it lacks {obstacle}"),
            (None, []) => "lacks nothing".to_owned(),
            (None, _) => format!("lacks {}, and runs everything without", lacks.join(", ")),
        };
        let (name, kind, driver, tuning) = (&info.name, info.kind, &info.driver, info.tuning.name());
        let mark = if is_preferred { ", the default for --device vulkan" } else { "" };
        text += &format!("{device}: {name}{mark}\n  {kind} device, {tuning} tuning, driver {driver}\n  {verdict}\n");
        devices.push(json!({
            "device": device, "name": name, "usable": info.obstacle.is_none(), "preferred": is_preferred,
            "kind": kind, "driver": driver, "tuning": tuning, "lacks": lacks,
        }));
    }
    if all.is_empty() {
        text += &format!(
            "vulkan: {}\n",
            listed.err().map_or("no driver offers a device".to_owned(), |error| error.to_string())
        );
    }
    Report { text, json: json!({ "devices": devices }) }
}
