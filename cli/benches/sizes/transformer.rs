//! A transformer whose length is open, with its shapes computed as an exporter computes them.

use oploom::webnn::{GraphBuilder, TransposeOptions};
use oploom::{DType, Dim, Graph, Result, Tensor, Value, onnx};

#[derive(Clone, Copy)]
pub struct Model {
    pub layers: usize,
    pub width: usize,
    pub heads: usize,
    pub words: usize,
    /// The most tokens that it can see.
    pub context: usize,
    /// A decoder has a causal mask, and each layer takes and gives a cache of keys and one of values.
    pub is_decoder: bool,
}

struct Builder {
    model: Model,
    graph: GraphBuilder,
    rng: fastrand::Rng,
    /// Each cache that is an output, with its name.
    caches: Vec<(String, Value)>,
}

impl Model {
    /// The graph, from `ids` of shape `[1, tokens]` to `hidden`. Each cache `past.N` is given again as `present.N`.
    pub fn graph(self) -> Result<Graph> {
        let mut builder =
            Builder { model: self, graph: GraphBuilder::new(), rng: fastrand::Rng::with_seed(1), caches: Vec::new() };
        let hidden = builder.body()?;
        let caches = builder.caches.iter().map(|(name, value)| (name.as_str(), *value));
        builder.graph.build(&Vec::from_iter([("hidden", hidden)].into_iter().chain(caches)))
    }

    pub fn empty_cache(self) -> Result<Tensor> {
        Tensor::zeros(DType::F32, &[1, self.heads, 0, self.width / self.heads])
    }

    /// The same graph, whose plans keep the caches themselves.
    pub fn carrying_caches(self) -> Result<Graph> {
        let mut graph = self.graph()?;
        for at in 0..2 * self.layers {
            graph.carry(&format!("present.{at}"), &format!("past.{at}"), self.empty_cache()?)?;
        }
        Ok(graph)
    }

    /// The ids of the tokens at these positions.
    pub fn ids(self, positions: std::ops::Range<usize>) -> Result<Tensor> {
        Tensor::from_vec(positions.clone().map(|at| (at * 7919 % self.words) as i64).collect(), &[1, positions.len()])
    }
}

impl Builder {
    fn weights(&mut self, shape: &[usize], scale: f32) -> Result<Value> {
        let elements = Vec::from_iter((0..shape.iter().product()).map(|_| (2.0 * self.rng.f32() - 1.0) * scale));
        self.graph.constant(elements, shape)
    }

    fn list(&mut self, items: &[usize]) -> Result<Value> {
        self.graph.constant(Vec::from_iter(items.iter().map(|&item| item as i64)), &[items.len()])
    }

    /// The size of an axis, as a list of one.
    fn size_of(&mut self, x: Value, axis: i64) -> Result<Value> {
        let (shape, axis) = (self.graph.apply(&onnx::SHAPE, &[x], &[])?[0], self.graph.constant([axis], &[])?);
        let (size, first) = (self.graph.apply(&onnx::GATHER, &[shape, axis], &[])?[0], self.list(&[0])?);
        Ok(self.graph.apply(&onnx::UNSQUEEZE, &[size, first], &[])?[0])
    }

    fn concat(&mut self, parts: &[Value], axis: i64) -> Result<Value> {
        Ok(self.graph.apply(&onnx::CONCAT, parts, &[("axis", axis.into())])?[0])
    }

    /// `x` with its first two sizes, and then these.
    fn reshaped(&mut self, x: Value, last: &[usize]) -> Result<Value> {
        let parts = [self.size_of(x, 0)?, self.size_of(x, 1)?, self.list(last)?];
        let shape = self.concat(&parts, 0)?;
        Ok(self.graph.apply(&onnx::RESHAPE, &[x, shape], &[])?[0])
    }

    fn transposed(&mut self, x: Value, order: [u32; 4]) -> Result<Value> {
        self.graph.transpose(x, TransposeOptions { permutation: Some(order.into()) })
    }

    fn dense(&mut self, x: Value, from: usize, to: usize) -> Result<Value> {
        let (weights, bias) = (self.weights(&[from, to], (3.0 / from as f32).sqrt())?, self.weights(&[to], 0.1)?);
        let product = self.graph.matmul(x, weights)?;
        self.graph.add(product, bias)
    }

    fn heads(&mut self, x: Value) -> Result<Value> {
        let Model { width, heads, .. } = self.model;
        let projected = self.dense(x, width, width)?;
        let split = self.reshaped(projected, &[heads, width / heads])?;
        self.transposed(split, [0, 2, 1, 3])
    }

    fn attention(&mut self, x: Value, past: Option<&[Value]>, mask: Option<Value>) -> Result<Value> {
        let Model { width, heads, .. } = self.model;
        let (queries, mut both) = (self.heads(x)?, [self.heads(x)?, self.heads(x)?]);
        for (new, &past) in both.iter_mut().zip(past.unwrap_or_default()) {
            *new = self.concat(&[past, *new], 2)?;
            self.caches.push((format!("present.{}", self.caches.len()), *new));
        }
        let (keys, scale) = (
            self.transposed(both[0], [0, 1, 3, 2])?,
            self.graph.constant([(heads as f32 / width as f32).sqrt()], &[])?,
        );
        let scores = self.graph.matmul(queries, keys)?;
        let scores = self.graph.mul(scores, scale)?;
        let scores = mask.map_or(Ok(scores), |mask| self.graph.add(scores, mask))?;
        let shares = self.graph.softmax(scores, 3)?;
        let mixed = self.graph.matmul(shares, both[1])?;
        let mixed = self.transposed(mixed, [0, 2, 1, 3])?;
        let joined = self.reshaped(mixed, &[width])?;
        self.dense(joined, width, width)
    }

    fn feed_forward(&mut self, x: Value) -> Result<Value> {
        let wide = self.dense(x, self.model.width, 4 * self.model.width)?;
        let wide = self.graph.gelu(wide)?;
        self.dense(wide, 4 * self.model.width, self.model.width)
    }

    fn add_and_normalise(&mut self, x: Value, change: Value) -> Result<Value> {
        let (sum, scale) = (self.graph.add(x, change)?, self.weights(&[self.model.width], 1.0)?);
        let options =
            oploom::webnn::LayerNormalizationOptions { scale: Some(scale), axes: Some(vec![2]), ..Default::default() };
        self.graph.layer_normalization(sum, options)
    }

    /// The rows of a causal mask for the tokens from `start` to `end`.
    fn mask(&mut self, start: Value, end: Value) -> Result<Value> {
        let (context, zero) = (self.model.context, self.list(&[0])?);
        let element = |at: usize| if at % context <= at / context { 0.0 } else { f32::NEG_INFINITY };
        let whole = self.graph.constant(Vec::from_iter((0..context * context).map(element)), &[context, context])?;
        let (starts, ends) = (self.concat(&[start, zero], 0)?, self.concat(&[end, end], 0)?);
        Ok(self.graph.apply(&onnx::SLICE, &[whole, starts, ends], &[])?[0])
    }

    fn body(&mut self) -> Result<Value> {
        let Model { layers, width, heads, words, context, is_decoder } = self.model;
        let ids = self.graph.open_input("ids", DType::I64, &[1.into(), "tokens".into()])?;
        let cache: [Dim; 4] = [1.into(), heads.into(), "past".into(), (width / heads).into()];
        let past = (0..if is_decoder { 2 * layers } else { 0 })
            .map(|at| self.graph.open_input(&format!("past.{at}"), DType::F32, &cache));
        let past = past.collect::<Result<Vec<_>>>()?;
        let (start, tokens) =
            (if is_decoder { self.size_of(past[0], 2)? } else { self.list(&[0])? }, self.size_of(ids, 1)?);
        let end = self.graph.add(start, tokens)?;
        let (embeddings, places) = (self.weights(&[words, width], 1.0)?, self.weights(&[context, width], 1.0)?);
        let embedded = self.graph.apply(&onnx::GATHER, &[embeddings, ids], &[])?[0];
        let placed = self.graph.apply(&onnx::SLICE, &[places, start, end], &[])?[0];
        let (mut x, mask) = (self.graph.add(embedded, placed)?, is_decoder.then(|| self.mask(start, end)).transpose()?);
        for layer in 0..layers {
            let change = self.attention(x, past.get(2 * layer..2 * layer + 2), mask)?;
            x = self.add_and_normalise(x, change)?;
            let change = self.feed_forward(x)?;
            x = self.add_and_normalise(x, change)?;
        }
        Ok(x)
    }
}
