//! A verified file.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use oploom_graph::{Graph, Registry, Requirement};
use oploom_ir::Settings;
use oploom_tensor::Mapping;
use oploom_validator::spirv::Module;
use oploom_validator::{Diagnostic, Error, Result, Shape};

use crate::listing::Listing;
use crate::listing::signs::is_unsigned;
use crate::reading::{Contents, Reading};
use crate::{Format, lines, mlir, onnx, spirv, tosa, vgf, webnn};

/// The contents of a file that breaks no rule. It may hold a graph to run, and it can be written in another format.
///
/// `G` is the type that it gives its graph as.
///
/// ```
/// use oploom::{Document, Format, Settings};
///
/// let text = br#"{"inputs": {"x": {"descriptor": {"dataType": "int32", "shape": [2]}}},
///     "operators": [{"name": "neg", "arguments": [{"input": "x"}], "outputs": "y"}]}"#;
/// let document = Document::read(Format::WebnnJson, text, &oploom::registry(), Settings::default())?;
/// assert_eq!(document.graph()?.inputs()[0].name, "x");
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct Document<G> {
    graph: Result<G>,
    /// The TOSA graphs, the one to run first.
    listings: Vec<Listing>,
    module: Option<Module>,
    warnings: Vec<Diagnostic>,
    /// What some graph needs that only MLIR's `tosa` dialect can be written with.
    unofficial: Option<Requirement>,
    registry: Registry,
    settings: Settings,
    /// The file, if constants are still in it.
    mapping: Option<Arc<Mapping>>,
}

impl<G: From<Graph>> Document<G> {
    /// Reads and verifies a file, in the format of its extension.
    pub fn load(path: impl AsRef<Path>, registry: &Registry, settings: Settings) -> Result<Self> {
        let format = Format::of_path(&path)?;
        let contents =
            Contents::of(path.as_ref(), &settings, matches!(format, Format::Tosa | Format::Vgf | Format::Onnx))?;
        Self::read_in(Some(path.as_ref()), contents.mapping(), format, contents.bytes(), registry, settings)
    }

    /// Reads and verifies a file's bytes. They cannot name other files.
    pub fn read(format: Format, bytes: &[u8], registry: &Registry, settings: Settings) -> Result<Self> {
        Self::read_in(None, None, format, bytes, registry, settings)
    }

    fn read_in(
        path: Option<&Path>,
        mapping: Option<&Arc<Mapping>>,
        format: Format,
        bytes: &[u8],
        registry: &Registry,
        settings: Settings,
    ) -> Result<Self> {
        let graph = Err(Error::unsupported(
            "no-graph",
            "the module holds no graph; a shader can be verified and converted, but not run",
        ));
        let mut document = Document {
            graph,
            listings: Vec::new(),
            module: None,
            warnings: Vec::new(),
            unofficial: None,
            registry: registry.clone(),
            settings,
            mapping: mapping.cloned(),
        };
        let reading = &Reading::new(registry, settings, bytes.len(), mapping)?;
        match format {
            Format::WebnnJson => {
                document.graph = Ok(webnn::read(&lines::text_of(bytes)?, path.and_then(Path::parent), reading)?.into())
            }
            Format::Onnx => {
                let (graph, warnings) = onnx::read(bytes, path, reading)?;
                (document.graph, document.warnings) = (Ok(graph.into()), warnings);
            }
            Format::Mlir | Format::TosaMlir | Format::Tosa if bytes.starts_with(b"ML\xefR") => {
                return Err(crate::bytecode());
            }
            Format::Vgf => document.listings = vec![vgf::read(bytes, reading)?],
            Format::Mlir | Format::TosaMlir => document.listings = mlir::read(&lines::text_of(bytes)?, reading)?,
            Format::Tosa => document.listings = vec![tosa::read(bytes, reading)?],
            Format::Spirv => document.module = Some(spirv::decode(bytes, reading)?),
            Format::SpirvAssembly => document.module = Some(spirv::assemble(&lines::text_of(bytes)?, reading)?),
        }
        let mut errors = Vec::new();
        if let Some(module) = &document.module {
            document.warnings = module.validate(registry.rules())?;
            document.listings = spirv::read(module, reading, &mut errors)?;
        }
        for (at, listing) in document.listings.iter().enumerate() {
            let outcome = listing.to_graph(registry, settings);
            if let (None, Ok(graph)) = (&document.unofficial, &outcome) {
                document.unofficial = graph.unofficial_requirement().cloned();
            }
            match outcome {
                Ok(graph) if at == 0 => document.graph = listing.obstacle().map_or(Ok(graph.into()), Err),
                Err(error) if listing.is_of_later_version => errors.push(error.doubted(
                    &["type-not-allowed", "type-implication"],
                    "TOSA 1.1 may allow this, and only 1.0 is implemented",
                )),
                outcome => errors.extend(outcome.err()),
            }
        }
        Error::gather(errors).map(|()| document)
    }

    /// What is valid, but is likely a mistake.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The graph to run: of several, the first entry point's.
    pub fn into_graph(self) -> Result<G> {
        self.graph
    }

    /// The graph to run, if there is one.
    pub fn graph(&self) -> Result<&G> {
        self.graph.as_ref().map_err(Error::clone)
    }

    /// Fixes the unknown sizes of the input at this position, and verifies the graph again. It is then written with
    /// every size that follows.
    pub fn fix_shape(&mut self, input: usize, sizes: &[usize]) -> Result<()> {
        let mut listing = self.listings()?.swap_remove(0);
        self.module.as_ref().map_or(Ok(()), spirv::check_only_graphs)?;
        let count = listing.inputs().len();
        let entry = listing.values[..count]
            .get_mut(input)
            .ok_or_else(|| Error::usage("unknown-tensor", format!("the graph has {count} inputs")))?;
        let differs = || {
            Error::usage(
                "shape-mismatch",
                format!("the input is {}, so it cannot have the shape {}", entry.ty, Shape::fixed(sizes)),
            )
        };
        entry.ty.shape = entry.ty.shape.merge(&Shape::fixed(sizes)).ok_or_else(differs)?;
        listing.has_open_sizes = true;
        self.graph = listing
            .to_graph(&self.registry, self.settings)
            .map(|graph| listing.obstacle().map_or(Ok(graph.into()), Err))?;
        (self.listings[0], self.module) = (listing, None);
        Ok(())
    }

    fn listings(&self) -> Result<Vec<Listing>> {
        self.mapping.iter().try_for_each(|mapping| mapping.check())?;
        if self.listings.is_empty() {
            return Err(Error::unsupported("not-convertible", "only a TOSA graph can be written in this format"));
        }
        Error::gather(self.listings.iter().filter_map(|listing| listing.gap.clone()).take(1))?;
        let mut listings = self.listings.clone();
        listings
            .iter_mut()
            .filter(|listing| listing.has_open_sizes)
            .try_for_each(|listing| listing.settle(&self.registry, self.settings))?;
        Ok(listings)
    }

    /// The listings, if `format` can state every one of their types.
    fn listings_for(&self, format: Format) -> Result<Vec<Listing>> {
        let listings = self.listings()?;
        if let Some(need) = self.unofficial.as_ref().filter(|_| format != Format::TosaMlir) {
            let why = format!("these types need the extension {}, so only .tosa.mlir can hold them", need.any_of()[0]);
            return Err(need.blame(Error::unsupported("not-convertible", why)));
        }
        let mut entries = listings.iter().flat_map(|listing| &listing.values);
        match entries.find(|entry| is_unsigned(entry.ty.dtype)) {
            Some(entry) if !matches!(format, Format::TosaMlir | Format::Vgf) => {
                let name = entry.name.as_deref().unwrap_or("a tensor");
                let why = format!("{name} is {}, and only .tosa.mlir and .vgf can say that it is unsigned", entry.ty);
                Err(Error::unsupported("not-convertible", why))
            }
            _ => Ok(listings),
        }
    }

    fn spirv_listings(&self, format: Format) -> Result<Vec<Listing>> {
        // Graphs from several modules are written into one, where each needs a name of its own.
        let (listings, mut names) = (self.listings_for(format)?, HashSet::new());
        if let Some(again) = listings.iter().find(|each| !each.name.is_empty() && !names.insert(each.name.clone())) {
            return Err(Error::unsupported("not-convertible", format!("two graphs are called {}", again.name)));
        }
        listings.into_iter().map(spirv::prepare).collect()
    }

    /// The same contents in another format. It fails rather than drop something that the format cannot hold.
    pub fn write(&self, format: Format) -> Result<Vec<u8>> {
        let module = || self.module.clone().map_or_else(|| spirv::write(self.spirv_listings(format)?), Ok);
        let only_graphs = || self.module.as_ref().map_or(Ok(()), spirv::check_only_graphs);
        match format {
            Format::Spirv => Ok(module()?.to_bytes()),
            Format::SpirvAssembly => {
                let (module, why) =
                    (module()?, "a string in the module is not UTF-8 padded with zeros, so text cannot hold it");
                if module.has_plain_strings() {
                    Ok(module.disassemble().into_bytes())
                } else {
                    Err(Error::unsupported("not-convertible", why))
                }
            }
            Format::Mlir => {
                only_graphs().and_then(|()| mlir::write(&self.spirv_listings(format)?)).map(String::into_bytes)
            }
            Format::TosaMlir => only_graphs()
                .and_then(|()| mlir::write_dialect(&self.listings()?, &self.registry))
                .map(String::into_bytes),
            Format::Tosa => only_graphs().and_then(|()| tosa::write(&self.listings_for(format)?, &self.registry)),
            Format::Vgf => only_graphs().and_then(|()| vgf::write(self.spirv_listings(format)?)),
            Format::Onnx => Err(Error::unsupported("not-convertible", "ONNX can be read, but not written")),
            Format::WebnnJson => Err(Error::unsupported("not-convertible", "WebNN JSON can be read, but not written")),
        }
    }
}
