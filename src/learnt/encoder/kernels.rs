//! The operations that a transformer spends its time in, each with its gradient.
//!
//! Candle's own fused operations have no gradient, and building these from its plain ones takes dozens of passes over
//! each tensor. All take matrices of `f32` with a row for each piece.

use candle_core::backend::BackendStorage;
use candle_core::{CpuStorage, CustomOp1, CustomOp2, CustomOp3, Layout, Result, Shape, Tensor, bail};

type Gradients = (Option<Tensor>, Option<Tensor>, Option<Tensor>);

pub(crate) fn slice<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    let Some((start, end)) = layout.contiguous_offsets() else { bail!("a tensor is not contiguous") };
    Ok(&storage.as_slice()?[start..end])
}

pub(crate) fn values(tensor: &Tensor) -> Result<Vec<f32>> {
    tensor.flatten_all()?.to_vec1()
}

fn shaped_like(model: &Tensor, values: Vec<f32>) -> Result<Option<Tensor>> {
    Tensor::from_vec(values, model.shape(), model.device()).map(Some)
}

fn add_to(sums: &mut [f32], row: &[f32]) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}

/// The sum of a `term` of each pair, in lanes that the compiler can run side by side.
pub(crate) fn sum(a: &[f32], b: &[f32], term: impl Fn(f32, f32) -> f32) -> f32 {
    let ((a, rest_of_a), (b, rest_of_b), mut lanes) = (a.as_chunks::<16>(), b.as_chunks::<16>(), [0.0; 16]);
    for (a, b) in a.iter().zip(b) {
        lanes = std::array::from_fn(|lane| lanes[lane] + term(a[lane], b[lane]));
    }
    rest_of_a.iter().zip(rest_of_b).map(|(&a, &b)| term(a, b)).chain(lanes).sum()
}

/// The sum of two matrices, or of a matrix and a row. Candle's own uses lasting threads, which a forked process would wait
/// for in vain.
pub(super) struct Add;

impl CustomOp2 for Add {
    fn name(&self) -> &'static str {
        "add"
    }

    fn cpu_fwd(
        &self,
        a: &CpuStorage,
        a_layout: &Layout,
        b: &CpuStorage,
        b_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        if !a_layout.dims().ends_with(b_layout.dims()) {
            bail!("the terms of a sum do not fit")
        }
        let (mut output, b) = (slice(a, a_layout)?.to_vec(), slice(b, b_layout)?);
        output.chunks_mut(b.len()).for_each(|part| add_to(part, b));
        Ok((CpuStorage::F32(output), a_layout.shape().clone()))
    }

    fn bwd(&self, _: &Tensor, b: &Tensor, _: &Tensor, above: &Tensor) -> Result<(Option<Tensor>, Option<Tensor>)> {
        Ok((Some(above.clone()), Some(if b.dims() == above.dims() { above.clone() } else { above.sum(0)? })))
    }
}

/// Of an input, a weight and a bias: `input · weightᵀ + bias`.
pub(super) struct Dense;

impl CustomOp3 for Dense {
    fn name(&self) -> &'static str {
        "dense"
    }

    fn cpu_fwd(
        &self,
        input: &CpuStorage,
        input_layout: &Layout,
        weight: &CpuStorage,
        weight_layout: &Layout,
        bias: &CpuStorage,
        bias_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let ((rows, inner), bias) = (input_layout.shape().dims2()?, slice(bias, bias_layout)?);
        if weight_layout.dims() != [bias.len(), inner] {
            bail!("a weight does not fit its input and its bias")
        }
        let product = input.matmul(weight, (1, rows, bias.len(), inner), input_layout, &weight_layout.transpose(0, 1)?);
        let CpuStorage::F32(mut output) = product? else { bail!("a product is not of `f32`") };
        output.chunks_mut(bias.len()).for_each(|row| add_to(row, bias));
        Ok((CpuStorage::F32(output), (rows, bias.len()).into()))
    }

    fn bwd(&self, input: &Tensor, weight: &Tensor, bias: &Tensor, _: &Tensor, above: &Tensor) -> Result<Gradients> {
        let mut sums = vec![0.0; bias.elem_count()];
        values(above)?.chunks(sums.len()).for_each(|row| add_to(&mut sums, row));
        let (of_input, of_weight) = (above.matmul(&weight.detach())?, above.t()?.matmul(&input.detach())?);
        Ok((Some(of_input), Some(of_weight), shaped_like(bias, sums)?))
    }
}

/// Of an input, a gain and a bias: each row with a mean of 0 and a variance of 1, times the gain, plus the bias.
pub(super) struct LayerNorm {
    pub epsilon: f32,
}

impl LayerNorm {
    /// Gives the factor by which the row was scaled.
    fn standardise(&self, row: &mut [f32]) -> f32 {
        let width = row.len() as f32;
        let mean = sum(row, row, |value, _| value) / width;
        let scale = (sum(row, row, |value, _| (value - mean) * (value - mean)) / width + self.epsilon).sqrt().recip();
        row.iter_mut().for_each(|value| *value = (*value - mean) * scale);
        scale
    }
}

impl CustomOp3 for LayerNorm {
    fn name(&self) -> &'static str {
        "layer-norm"
    }

    fn cpu_fwd(
        &self,
        input: &CpuStorage,
        input_layout: &Layout,
        gain: &CpuStorage,
        gain_layout: &Layout,
        bias: &CpuStorage,
        bias_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (gain, bias) = (slice(gain, gain_layout)?, slice(bias, bias_layout)?);
        let mut output = slice(input, input_layout)?.to_vec();
        for row in output.chunks_mut(gain.len()) {
            self.standardise(row);
            row.iter_mut().zip(gain).zip(bias).for_each(|((value, gain), bias)| *value = *value * gain + bias);
        }
        Ok((CpuStorage::F32(output), input_layout.shape().clone()))
    }

    fn bwd(&self, input: &Tensor, gain: &Tensor, bias: &Tensor, _: &Tensor, above: &Tensor) -> Result<Gradients> {
        let (mut rows, gains, mut of_input) = (values(input)?, values(gain)?, values(above)?);
        let width = gains.len();
        let (mut of_gain, mut of_bias) = (vec![0.0; width], vec![0.0; width]);
        for (row, slopes) in rows.chunks_mut(width).zip(of_input.chunks_mut(width)) {
            let scale = self.standardise(row);
            add_to(&mut of_bias, slopes);
            for (((slope, value), gain), of_gain) in slopes.iter_mut().zip(&*row).zip(&gains).zip(&mut of_gain) {
                *of_gain += *slope * value;
                *slope *= gain;
            }
            let mean = sum(slopes, row, |slope, _| slope) / width as f32;
            let along = sum(slopes, row, |slope, value| slope * value) / width as f32;
            slopes.iter_mut().zip(&*row).for_each(|(slope, value)| *slope = scale * (*slope - mean - value * along));
        }
        Ok((shaped_like(input, of_input)?, shaped_like(gain, of_gain)?, shaped_like(bias, of_bias)?))
    }
}

/// Each value times the standard normal probability of a smaller one.
pub(super) struct Gelu;

/// The standard normal distribution and its density, by formula 7.1.28 of Abramowitz and Stegun. It is right to 1e-6
/// and, unlike the platform's `erf`, has no branches.
#[inline]
fn normal(x: f32) -> (f32, f32) {
    use std::f32::consts::FRAC_1_SQRT_2;
    const TERMS: [f32; 6] = [2.765_672e-4, 1.520_143e-4, 9.270_527e-3, 4.228_201e-2, 7.052_308e-2, 1.0];
    // Beyond this the tail is nothing, and its powers would be slow subnormal numbers.
    let z = (x.abs() * FRAC_1_SQRT_2).min(5.0);
    let (base, slope) =
        TERMS.iter().fold((4.306_38e-5, 0.0), |(base, slope), term| (base * z + term, slope * z + base));
    let inverse = 1.0 / base;
    let tail = (0..4).fold(inverse, |power, _| power * power);
    (0.5 + (0.5 - 0.5 * tail).copysign(x), 8.0 * FRAC_1_SQRT_2 * slope * tail * inverse)
}

impl CustomOp1 for Gelu {
    fn name(&self) -> &'static str {
        "gelu"
    }

    fn cpu_fwd(&self, input: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let output = slice(input, layout)?.iter().map(|&x| x * normal(x).0);
        Ok((CpuStorage::F32(output.collect()), layout.shape().clone()))
    }

    fn bwd(&self, input: &Tensor, _: &Tensor, above: &Tensor) -> Result<Option<Tensor>> {
        let mut slopes = values(above)?;
        for (slope, x) in slopes.iter_mut().zip(values(input)?) {
            let (below, density) = normal(x);
            *slope *= below + x * density;
        }
        shaped_like(input, slopes)
    }
}

/// Each row of attention scores, by input, head and piece, as probabilities. Padding gets none.
pub(super) struct Softmax {
    /// How many pieces each input has.
    pub lengths: Vec<usize>,
}

impl CustomOp1 for Softmax {
    fn name(&self) -> &'static str {
        "softmax"
    }

    fn cpu_fwd(&self, input: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        /// Smaller weights count for nothing, and would lead to slow subnormal numbers.
        const LEAST: f32 = -25.0;
        let mut output = slice(input, layout)?.to_vec();
        let (_, heads, pieces, width) = layout.shape().dims4()?;
        let lengths = self.lengths.iter().flat_map(|&length| std::iter::repeat_n(length, heads * pieces));
        for (row, length) in output.chunks_mut(width).zip(lengths) {
            let (row, padding) = row.split_at_mut(length);
            padding.fill(0.0);
            let top = row.iter().copied().fold(f32::MIN, f32::max);
            row.iter_mut().for_each(|value| *value = if *value - top < LEAST { 0.0 } else { (*value - top).exp() });
            let total = sum(row, row, |value, _| value);
            row.iter_mut().for_each(|value| *value /= total);
        }
        Ok((CpuStorage::F32(output), layout.shape().clone()))
    }

    fn bwd(&self, input: &Tensor, output: &Tensor, above: &Tensor) -> Result<Option<Tensor>> {
        let (mut slopes, width) = (values(above)?, input.dim(candle_core::D::Minus1)?);
        for (slopes, row) in slopes.chunks_mut(width).zip(values(output)?.chunks(width)) {
            let mean = sum(slopes, row, |slope, value| slope * value);
            slopes.iter_mut().zip(row).for_each(|(slope, value)| *slope = value * (*slope - mean));
        }
        shaped_like(input, slopes)
    }
}
