// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// `input @ weight.T + bias`.
    #[inline]
    pub fn linear(&self, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linear(
                self.raw(), weight.raw(), bias.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`.
    #[inline]
    pub fn bilinear(
        input1: &Tensor, input2: &Tensor, weight: &Tensor,
        bias: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bilinear(
                input1.raw(), input2.raw(), weight.raw(), bias.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter along one dimension. `padding` may be "valid" or "same".
    #[inline]
    pub fn conv1d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv1d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter along one dimension. `padding` may be "valid" or "same".
    #[inline]
    pub fn conv1d_padding(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &str, dilation: &[i64], groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Text::new(Some(padding))?;
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv1d_padding(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), dilation.as_ptr(), dilation.len(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over two dimensions. `padding` may be "valid" or "same".
    #[inline]
    pub fn conv2d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv2d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over two dimensions. `padding` may be "valid" or "same".
    #[inline]
    pub fn conv2d_padding(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &str, dilation: &[i64], groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Text::new(Some(padding))?;
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv2d_padding(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), dilation.as_ptr(), dilation.len(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over three dimensions. `padding` may be "valid" or "same".
    #[inline]
    pub fn conv3d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv3d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over three dimensions. `padding` may be "valid" or "same".
    #[inline]
    pub fn conv3d_padding(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &str, dilation: &[i64], groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Text::new(Some(padding))?;
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv3d_padding(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), dilation.as_ptr(), dilation.len(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The adjoint of `conv1d`, which upsamples by `stride`.
    #[inline]
    pub fn conv_transpose1d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], output_padding: &[i64], groups: i64, dilation: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let output_padding = Numbers(Some(output_padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv_transpose1d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), output_padding.as_ptr(), output_padding.len(),
                groups.raw(), dilation.as_ptr(), dilation.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The adjoint of `conv2d`, which upsamples by `stride`.
    #[inline]
    pub fn conv_transpose2d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], output_padding: &[i64], groups: i64, dilation: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let output_padding = Numbers(Some(output_padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv_transpose2d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), output_padding.as_ptr(), output_padding.len(),
                groups.raw(), dilation.as_ptr(), dilation.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The adjoint of `conv3d`, which upsamples by `stride`.
    #[inline]
    pub fn conv_transpose3d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], output_padding: &[i64], groups: i64, dilation: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let output_padding = Numbers(Some(output_padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conv_transpose3d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), output_padding.as_ptr(), output_padding.len(),
                groups.raw(), dilation.as_ptr(), dilation.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies each patch of a batch of images into a column.
    #[inline]
    pub fn im2col(
        &self, kernel_size: &[i64], dilation: &[i64], padding: &[i64],
        stride: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let dilation = Numbers(Some(dilation));
        let padding = Numbers(Some(padding));
        let stride = Numbers(Some(stride));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_im2col(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), dilation.as_ptr(),
                dilation.len(), padding.as_ptr(), padding.len(), stride.as_ptr(), stride.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Adds columns back into the patches of a batch of images.
    #[inline]
    pub fn col2im(
        &self, output_size: &[i64], kernel_size: &[i64], dilation: &[i64],
        padding: &[i64], stride: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let kernel_size = Numbers(Some(kernel_size));
        let dilation = Numbers(Some(dilation));
        let padding = Numbers(Some(padding));
        let stride = Numbers(Some(stride));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_col2im(
                self.raw(), output_size.as_ptr(), output_size.len(), kernel_size.as_ptr(),
                kernel_size.len(), dilation.as_ptr(), dilation.len(), padding.as_ptr(),
                padding.len(), stride.as_ptr(), stride.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each channel over the batch. In training it uses the batch's statistics, and
    /// updates the running ones.
    #[inline]
    pub fn batch_norm(
        &self, running_mean: Option<&Tensor>, running_var: Option<&Tensor>,
        weight: Option<&Tensor>, bias: Option<&Tensor>, training: bool,
        momentum: f64, eps: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_batch_norm(
                self.raw(), running_mean.raw(), running_var.raw(), weight.raw(), bias.raw(),
                training.raw(), momentum.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each channel of each sample.
    #[inline]
    pub fn instance_norm(
        &self, running_mean: Option<&Tensor>, running_var: Option<&Tensor>,
        weight: Option<&Tensor>, bias: Option<&Tensor>, use_input_stats: bool,
        momentum: f64, eps: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_instance_norm(
                self.raw(), running_mean.raw(), running_var.raw(), weight.raw(), bias.raw(),
                use_input_stats.raw(), momentum.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each sample over its last dimensions.
    #[inline]
    pub fn layer_norm(
        &self, normalized_shape: &[i64], weight: Option<&Tensor>,
        bias: Option<&Tensor>, eps: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let normalized_shape = Numbers(Some(normalized_shape));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_layer_norm(
                self.raw(), normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(),
                bias.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides each sample by its root mean square over the last dimensions.
    #[inline]
    pub fn rms_norm(
        &self, normalized_shape: &[i64], weight: Option<&Tensor>,
        eps: Option<f64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let normalized_shape = Numbers(Some(normalized_shape));
        let eps = eps.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rms_norm(
                self.raw(), normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(),
                crate::call::address(&eps), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each group of channels in each sample.
    #[inline]
    pub fn group_norm(
        &self, num_groups: i64, weight: Option<&Tensor>, bias: Option<&Tensor>,
        eps: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_group_norm(
                self.raw(), num_groups.raw(), weight.raw(), bias.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Layer normalisation, with each sample's mean and inverse standard deviation.
    #[inline]
    pub fn native_layer_norm(
        &self, normalized_shape: &[i64],
        weight: Option<&Tensor>, bias: Option<&Tensor>,
        eps: f64) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let normalized_shape = Numbers(Some(normalized_shape));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_native_layer_norm(
                self.raw(), normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(),
                bias.raw(), eps.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Scales the slices along `dim` to a `p`-norm of one.
    #[inline]
    pub fn normalize(&self, p: f64, dim: Option<&[i64]>, eps: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_normalize(
                self.raw(), p.raw(), dim.as_ptr(), dim.len(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
    /// gradient.
    #[inline]
    pub fn embedding(
        weight: &Tensor, indices: &Tensor, padding_idx: i64,
        scale_grad_by_freq: bool, sparse: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_embedding(
                weight.raw(), indices.raw(), padding_idx.raw(), scale_grad_by_freq.raw(),
                sparse.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Scales down each listed row whose norm exceeds `max_norm`.
    #[inline]
    pub fn embedding_renorm_(&self, indices: &Tensor, max_norm: f64, norm_type: f64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_embedding_renorm_(
                self.raw(), indices.raw(), max_norm.raw(), norm_type.raw()))
        }
    }

    /// Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag
    /// starts.
    #[inline]
    pub fn embedding_bag(
        weight: &Tensor, indices: &Tensor, offsets: &Tensor,
        scale_grad_by_freq: bool, mode: BagMode, sparse: bool,
        per_sample_weights: Option<&Tensor>, include_last_offset: bool,
        padding_idx: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let padding_idx = padding_idx.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_embedding_bag(
                weight.raw(), indices.raw(), offsets.raw(), scale_grad_by_freq.raw(), mode.raw(),
                sparse.raw(), per_sample_weights.raw(), include_last_offset.raw(),
                crate::call::address(&padding_idx), out0.slot()))?;
            out0.take()
        }
    }

    /// A new last dimension that is one at each element's class and zero elsewhere.
    #[inline]
    pub fn one_hot(&self, num_classes: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_one_hot(self.raw(), num_classes.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root
    /// of the head size.
    #[inline]
    pub fn scaled_dot_product_attention(
        query: &Tensor, key: &Tensor, value: &Tensor,
        attn_mask: Option<&Tensor>, dropout_p: f64, is_causal: bool,
        scale: Option<f64>, enable_gqa: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let scale = scale.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scaled_dot_product_attention(
                query.raw(), key.raw(), value.raw(), attn_mask.raw(), dropout_p.raw(),
                is_causal.raw(), crate::call::address(&scale), enable_gqa.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cosine of the angle between the vectors along `dim`.
    #[inline]
    pub fn cosine_similarity(x1: &Tensor, x2: &Tensor, dim: i64, eps: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cosine_similarity(
                x1.raw(), x2.raw(), dim.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `p`-norm distance between matching rows.
    #[inline]
    pub fn pairwise_distance(
        x1: &Tensor, x2: &Tensor, p: f64, eps: f64, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pairwise_distance(
                x1.raw(), x2.raw(), p.raw(), eps.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `p`-norm distance between each pair of rows.
    #[inline]
    pub fn pdist(&self, p: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pdist(self.raw(), p.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `linear` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linear_with<'a>(&'a self, weight: &'a Tensor) -> LinearCall<'a> {
        LinearCall::new(self, weight, None)
    }

    /// `bilinear` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bilinear_with<'a>(
        input1: &'a Tensor, input2: &'a Tensor, weight: &'a Tensor) -> BilinearCall<'a> {
        BilinearCall::new(input1, input2, weight, None)
    }

    /// `conv1d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv1d_with<'a>(&'a self, weight: &'a Tensor) -> Conv1dCall<'a> {
        Conv1dCall::new(self, weight, None, &[1], &[0], &[1], 1)
    }

    /// `conv1d_padding` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv1d_padding_with<'a>(&'a self, weight: &'a Tensor) -> Conv1dPaddingCall<'a> {
        Conv1dPaddingCall::new(self, weight, None, &[1], "valid", &[1], 1)
    }

    /// `conv2d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv2d_with<'a>(&'a self, weight: &'a Tensor) -> Conv2dCall<'a> {
        Conv2dCall::new(self, weight, None, &[1, 1], &[0, 0], &[1, 1], 1)
    }

    /// `conv2d_padding` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv2d_padding_with<'a>(&'a self, weight: &'a Tensor) -> Conv2dPaddingCall<'a> {
        Conv2dPaddingCall::new(self, weight, None, &[1, 1], "valid", &[1, 1], 1)
    }

    /// `conv3d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv3d_with<'a>(&'a self, weight: &'a Tensor) -> Conv3dCall<'a> {
        Conv3dCall::new(self, weight, None, &[1, 1, 1], &[0, 0, 0], &[1, 1, 1], 1)
    }

    /// `conv3d_padding` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv3d_padding_with<'a>(&'a self, weight: &'a Tensor) -> Conv3dPaddingCall<'a> {
        Conv3dPaddingCall::new(self, weight, None, &[1, 1, 1], "valid", &[1, 1, 1], 1)
    }

    /// `conv_transpose1d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv_transpose1d_with<'a>(&'a self, weight: &'a Tensor) -> ConvTranspose1dCall<'a> {
        ConvTranspose1dCall::new(self, weight, None, &[1], &[0], &[0], 1, &[1])
    }

    /// `conv_transpose2d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv_transpose2d_with<'a>(&'a self, weight: &'a Tensor) -> ConvTranspose2dCall<'a> {
        ConvTranspose2dCall::new(self, weight, None, &[1, 1], &[0, 0], &[0, 0], 1, &[1, 1])
    }

    /// `conv_transpose3d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn conv_transpose3d_with<'a>(&'a self, weight: &'a Tensor) -> ConvTranspose3dCall<'a> {
        ConvTranspose3dCall::new(
            self, weight, None, &[1, 1, 1], &[0, 0, 0], &[0, 0, 0], 1, &[1, 1, 1])
    }

    /// `im2col` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn im2col_with<'a>(&'a self, kernel_size: &'a [i64]) -> Im2colCall<'a> {
        Im2colCall::new(self, kernel_size, &[1, 1], &[0, 0], &[1, 1])
    }

    /// `col2im` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn col2im_with<'a>(
        &'a self, output_size: &'a [i64], kernel_size: &'a [i64]) -> Col2imCall<'a> {
        Col2imCall::new(self, output_size, kernel_size, &[1, 1], &[0, 0], &[1, 1])
    }

    /// `batch_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn batch_norm_with<'a>(
        &'a self, running_mean: Option<&'a Tensor>,
        running_var: Option<&'a Tensor>) -> BatchNormCall<'a> {
        BatchNormCall::new(self, running_mean, running_var, None, None, false, 0.1, 1e-05)
    }

    /// `instance_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn instance_norm_with<'a>(&'a self) -> InstanceNormCall<'a> {
        InstanceNormCall::new(self, None, None, None, None, true, 0.1, 1e-05)
    }

    /// `layer_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn layer_norm_with<'a>(&'a self, normalized_shape: &'a [i64]) -> LayerNormCall<'a> {
        LayerNormCall::new(self, normalized_shape, None, None, 1e-05)
    }

    /// `rms_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rms_norm_with<'a>(&'a self, normalized_shape: &'a [i64]) -> RmsNormCall<'a> {
        RmsNormCall::new(self, normalized_shape, None, None)
    }

    /// `group_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn group_norm_with<'a>(&'a self, num_groups: i64) -> GroupNormCall<'a> {
        GroupNormCall::new(self, num_groups, None, None, 1e-05)
    }

    /// `normalize` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn normalize_with<'a>(&'a self) -> NormalizeCall<'a> {
        NormalizeCall::new(self, 2.0, Some(&[1]), 1e-12)
    }

    /// `embedding` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn embedding_with<'a>(weight: &'a Tensor, indices: &'a Tensor) -> EmbeddingCall<'a> {
        EmbeddingCall::new(weight, indices, -1, false, false)
    }

    /// `embedding_bag` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn embedding_bag_with<'a>(
        weight: &'a Tensor, indices: &'a Tensor, offsets: &'a Tensor) -> EmbeddingBagCall<'a> {
        EmbeddingBagCall::new(
            weight, indices, offsets, false, BagMode::Sum, false, None, false, None)
    }

    /// `one_hot` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn one_hot_with<'a>(&'a self) -> OneHotCall<'a> {
        OneHotCall::new(self, -1)
    }

    /// `scaled_dot_product_attention` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn scaled_dot_product_attention_with<'a>(
        query: &'a Tensor, key: &'a Tensor,
        value: &'a Tensor) -> ScaledDotProductAttentionCall<'a> {
        ScaledDotProductAttentionCall::new(query, key, value, None, 0.0, false, None, false)
    }

    /// `cosine_similarity` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cosine_similarity_with<'a>(x1: &'a Tensor, x2: &'a Tensor) -> CosineSimilarityCall<'a> {
        CosineSimilarityCall::new(x1, x2, 1, 1e-08)
    }

    /// `pairwise_distance` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn pairwise_distance_with<'a>(x1: &'a Tensor, x2: &'a Tensor) -> PairwiseDistanceCall<'a> {
        PairwiseDistanceCall::new(x1, x2, 2.0, 1e-06, false)
    }

    /// `pdist` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn pdist_with<'a>(&'a self) -> PdistCall<'a> {
        PdistCall::new(self, 2.0)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        LinearCall = Tensor::linear, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
    }

    crate::call::builder! {
        BilinearCall = Tensor::bilinear, (
            input1: &'a Tensor, input2: &'a Tensor, weight: &'a Tensor,
            bias: Option<&'a Tensor>) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
    }

    crate::call::builder! {
        Conv1dCall = Tensor::conv1d, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a [i64], dilation: &'a [i64], groups: i64) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        Conv1dPaddingCall = Tensor::conv1d_padding, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a str, dilation: &'a [i64], groups: i64) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a str) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        Conv2dCall = Tensor::conv2d, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a [i64], dilation: &'a [i64], groups: i64) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        Conv2dPaddingCall = Tensor::conv2d_padding, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a str, dilation: &'a [i64], groups: i64) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a str) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        Conv3dCall = Tensor::conv3d, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a [i64], dilation: &'a [i64], groups: i64) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        Conv3dPaddingCall = Tensor::conv3d_padding, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a str, dilation: &'a [i64], groups: i64) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a str) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        ConvTranspose1dCall = Tensor::conv_transpose1d, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a [i64], output_padding: &'a [i64],
            groups: i64, dilation: &'a [i64]) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a [i64]) { padding = value }
        output_padding(value: &'a [i64]) { output_padding = value }
        groups(value: i64) { groups = value }
        dilation(value: &'a [i64]) { dilation = value }
    }

    crate::call::builder! {
        ConvTranspose2dCall = Tensor::conv_transpose2d, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a [i64], output_padding: &'a [i64],
            groups: i64, dilation: &'a [i64]) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a [i64]) { padding = value }
        output_padding(value: &'a [i64]) { output_padding = value }
        groups(value: i64) { groups = value }
        dilation(value: &'a [i64]) { dilation = value }
    }

    crate::call::builder! {
        ConvTranspose3dCall = Tensor::conv_transpose3d, (
            self_: &'a Tensor, weight: &'a Tensor, bias: Option<&'a Tensor>,
            stride: &'a [i64], padding: &'a [i64], output_padding: &'a [i64],
            groups: i64, dilation: &'a [i64]) -> Tensor;
        bias(value: &'a Tensor) { bias = Some(value) }
        stride(value: &'a [i64]) { stride = value }
        padding(value: &'a [i64]) { padding = value }
        output_padding(value: &'a [i64]) { output_padding = value }
        groups(value: i64) { groups = value }
        dilation(value: &'a [i64]) { dilation = value }
    }

    crate::call::builder! {
        Im2colCall = Tensor::im2col, (
            self_: &'a Tensor, kernel_size: &'a [i64], dilation: &'a [i64],
            padding: &'a [i64], stride: &'a [i64]) -> Tensor;
        dilation(value: &'a [i64]) { dilation = value }
        padding(value: &'a [i64]) { padding = value }
        stride(value: &'a [i64]) { stride = value }
    }

    crate::call::builder! {
        Col2imCall = Tensor::col2im, (
            self_: &'a Tensor, output_size: &'a [i64], kernel_size: &'a [i64],
            dilation: &'a [i64], padding: &'a [i64], stride: &'a [i64]) -> Tensor;
        dilation(value: &'a [i64]) { dilation = value }
        padding(value: &'a [i64]) { padding = value }
        stride(value: &'a [i64]) { stride = value }
    }

    crate::call::builder! {
        BatchNormCall = Tensor::batch_norm, (
            self_: &'a Tensor, running_mean: Option<&'a Tensor>,
            running_var: Option<&'a Tensor>, weight: Option<&'a Tensor>,
            bias: Option<&'a Tensor>, training: bool, momentum: f64, eps: f64) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        bias(value: &'a Tensor) { bias = Some(value) }
        training(value: bool) { training = value }
        momentum(value: f64) { momentum = value }
        eps(value: f64) { eps = value }
    }

    crate::call::builder! {
        InstanceNormCall = Tensor::instance_norm, (
            self_: &'a Tensor, running_mean: Option<&'a Tensor>,
            running_var: Option<&'a Tensor>, weight: Option<&'a Tensor>,
            bias: Option<&'a Tensor>, use_input_stats: bool, momentum: f64, eps: f64) -> Tensor;
        running_mean(value: &'a Tensor) { running_mean = Some(value) }
        running_var(value: &'a Tensor) { running_var = Some(value) }
        weight(value: &'a Tensor) { weight = Some(value) }
        bias(value: &'a Tensor) { bias = Some(value) }
        use_input_stats(value: bool) { use_input_stats = value }
        momentum(value: f64) { momentum = value }
        eps(value: f64) { eps = value }
    }

    crate::call::builder! {
        LayerNormCall = Tensor::layer_norm, (
            self_: &'a Tensor, normalized_shape: &'a [i64], weight: Option<&'a Tensor>,
            bias: Option<&'a Tensor>, eps: f64) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        bias(value: &'a Tensor) { bias = Some(value) }
        eps(value: f64) { eps = value }
    }

    crate::call::builder! {
        RmsNormCall = Tensor::rms_norm, (
            self_: &'a Tensor, normalized_shape: &'a [i64], weight: Option<&'a Tensor>,
            eps: Option<f64>) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        eps(value: f64) { eps = Some(value) }
    }

    crate::call::builder! {
        GroupNormCall = Tensor::group_norm, (
            self_: &'a Tensor, num_groups: i64, weight: Option<&'a Tensor>,
            bias: Option<&'a Tensor>, eps: f64) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        bias(value: &'a Tensor) { bias = Some(value) }
        eps(value: f64) { eps = value }
    }

    crate::call::builder! {
        NormalizeCall = Tensor::normalize, (
            self_: &'a Tensor, p: f64, dim: Option<&'a [i64]>, eps: f64) -> Tensor;
        p(value: f64) { p = value }
        dim(value: &'a [i64]) { dim = Some(value) }
        eps(value: f64) { eps = value }
    }

    crate::call::builder! {
        EmbeddingCall = Tensor::embedding, (
            weight: &'a Tensor, indices: &'a Tensor, padding_idx: i64,
            scale_grad_by_freq: bool, sparse: bool) -> Tensor;
        padding_idx(value: i64) { padding_idx = value }
        scale_grad_by_freq(value: bool) { scale_grad_by_freq = value }
        sparse(value: bool) { sparse = value }
    }

    crate::call::builder! {
        EmbeddingBagCall = Tensor::embedding_bag, (
            weight: &'a Tensor, indices: &'a Tensor, offsets: &'a Tensor,
            scale_grad_by_freq: bool, mode: BagMode, sparse: bool,
            per_sample_weights: Option<&'a Tensor>, include_last_offset: bool,
            padding_idx: Option<i64>) -> Tensor;
        scale_grad_by_freq(value: bool) { scale_grad_by_freq = value }
        mode(value: BagMode) { mode = value }
        sparse(value: bool) { sparse = value }
        per_sample_weights(value: &'a Tensor) { per_sample_weights = Some(value) }
        include_last_offset(value: bool) { include_last_offset = value }
        padding_idx(value: i64) { padding_idx = Some(value) }
    }

    crate::call::builder! {
        OneHotCall = Tensor::one_hot, (self_: &'a Tensor, num_classes: i64) -> Tensor;
        num_classes(value: i64) { num_classes = value }
    }

    crate::call::builder! {
        ScaledDotProductAttentionCall = Tensor::scaled_dot_product_attention, (
            query: &'a Tensor, key: &'a Tensor, value: &'a Tensor,
            attn_mask: Option<&'a Tensor>, dropout_p: f64, is_causal: bool,
            scale: Option<f64>, enable_gqa: bool) -> Tensor;
        attn_mask(value: &'a Tensor) { attn_mask = Some(value) }
        dropout_p(value: f64) { dropout_p = value }
        is_causal(value: bool) { is_causal = value }
        scale(value: f64) { scale = Some(value) }
        enable_gqa(value: bool) { enable_gqa = value }
    }

    crate::call::builder! {
        CosineSimilarityCall = Tensor::cosine_similarity, (
            x1: &'a Tensor, x2: &'a Tensor, dim: i64, eps: f64) -> Tensor;
        dim(value: i64) { dim = value }
        eps(value: f64) { eps = value }
    }

    crate::call::builder! {
        PairwiseDistanceCall = Tensor::pairwise_distance, (
            x1: &'a Tensor, x2: &'a Tensor, p: f64, eps: f64, keepdim: bool) -> Tensor;
        p(value: f64) { p = value }
        eps(value: f64) { eps = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        PdistCall = Tensor::pdist, (self_: &'a Tensor, p: f64) -> Tensor;
        p(value: f64) { p = value }
    }
}
