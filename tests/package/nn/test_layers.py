"""From one seed, each layer must start, compute, learn and save as PyTorch's does."""

import pytest

from harness.porting import assert_ports

X1, X2, X3 = "t.randn(2, 4, 6)", "t.randn(2, 4, 6, 6)", "t.randn(2, 4, 4, 4, 4)"
CLASSES = "t.randn(3, 4), t.tensor([0, 3, 1])"
PLAIN = "ReLU ReLU6 LeakyReLU ELU CELU SELU GELU SiLU Mish Sigmoid LogSigmoid Tanh Hardsigmoid Hardswish Hardtanh Softplus Softsign GLU Identity Flatten Dropout Dropout1d"
CASES = [
    *[(f"{name}()", X1) for name in PLAIN.split()],
    *[
        (layer, X1)
        for layer in ("Softmax(1)", "LogSoftmax(dim=-1)", "PReLU(4)", "Unflatten(2, (2, 3))")
    ],
    *[
        (layer, X1)
        for layer in ("Linear(6, 3)", "Linear(6, 3, bias=False)", "LayerNorm(6)", "RMSNorm([4, 6])")
    ],
    ("GroupNorm(2, 4)", X2),
    ("Dropout2d(0.3)", X2),
    ("Dropout3d(0.3)", X3),
    ("PixelShuffle(2)", X2),
    ("Upsample(scale_factor=1.5, mode='bilinear')", X2),
    *[
        (layer.format(dims), x)
        for dims, x in enumerate((X1, X2, X3), 1)
        for layer in (
            "Conv{}d(4, 6, 3, stride=2, padding=1, groups=2)",
            "Conv{}d(4, 2, 2, padding='same', padding_mode='circular', bias=False)",
            "Conv{}d(4, 2, 3, padding=1, padding_mode='reflect')",
            "ConvTranspose{}d(4, 2, 3, stride=2, output_padding=1)",
            "BatchNorm{}d(4)",
            "BatchNorm{}d(4, momentum=None, affine=False)",
            "BatchNorm{}d(4, track_running_stats=False)",
            "InstanceNorm{}d(4)",
            "InstanceNorm{}d(4, affine=True, track_running_stats=True)",
            "MaxPool{}d(3, 2, 1, return_indices=True)",
            "AvgPool{}d(3, padding=1, count_include_pad=False)",
            "AdaptiveAvgPool{}d(3)",
            "AdaptiveMaxPool{}d(3)",
        )
    ],
    ("InstanceNorm2d(2)", X1),
    ("ConvTranspose1d(4, 2, 3, stride=2)", f"{X1}, [14]"),
    ("Embedding(5, 3, padding_idx=-1, max_norm=1.0)", "t.tensor([[4, 0], [1, 1]])"),
    ("Embedding.from_pretrained(t.randn(5, 3), freeze=False)", "t.tensor([4, 0])"),
    ("EmbeddingBag(5, 3, mode='max')", "t.tensor([4, 0, 1]), t.tensor([0, 2])"),
    ("LSTM(6, 3)", X1),
    ("LSTM(6, 4, 2, batch_first=True, dropout=0.5, bidirectional=True, proj_size=2)", X1),
    ("LSTM(6, 3, bias=False)", "t.randn(5, 6), (t.randn(1, 3), t.randn(1, 3))"),
    ("GRU(6, 3, 2, bidirectional=True)", f"{X1}, t.randn(4, 4, 3)"),
    ("GRU(6, 3, batch_first=True)", "t.randn(5, 6)"),
    ("LSTMCell(6, 3)", "t.randn(2, 6)"),
    ("GRUCell(6, 3, bias=False)", "t.randn(6), t.randn(3)"),
    *[
        (f"{name}Loss(reduction='sum')", f"{X1}, {X1}")
        for name in ("MSE", "L1", "SmoothL1", "Huber")
    ],
    ("KLDivLoss(reduction='batchmean')", "t.randn(3, 4), t.rand(3, 4)"),
    ("BCELoss(t.rand(4))", "t.rand(3, 4), t.rand(3, 4)"),
    ("BCEWithLogitsLoss(pos_weight=t.rand(4))", "t.randn(3, 4), t.rand(3, 4)"),
    ("CrossEntropyLoss(t.rand(4), label_smoothing=0.1)", CLASSES),
    ("NLLLoss(ignore_index=3)", CLASSES),
    ("CTCLoss()", "t.randn(6, 2, 4), t.randint(1, 4, (2, 3)), [6, 5], [3, 2]"),
    *[
        (layer, X2)
        for layer in (
            "AlphaDropout(0.3)",
            "FeatureAlphaDropout()",
            "RReLU()",
            "ChannelShuffle(2)",
            "PixelUnshuffle(2)",
            "Unfold(2, stride=2)",
            "UpsamplingNearest2d(scale_factor=2)",
            "UpsamplingBilinear2d(9)",
            "FractionalMaxPool2d(2, output_ratio=0.5, return_indices=True)",
            "LazyBatchNorm2d()",
            "LazyInstanceNorm2d()",
            "LazyLinear(3)",
            "LazyConv2d(4, 3, groups=2)",
            "LazyConvTranspose2d(4, 3, groups=2)",
            "DataParallel(nn.Conv2d(4, 1, 1))",
            "SyncBatchNorm(4)",
        )
    ],
    ("Fold(4, 2, stride=2)", "t.randn(2, 8, 4)"),
    ("MaxUnpool1d(2)", f"*F.max_pool1d({X1}, 2, return_indices=True)"),
    ("CosineSimilarity()", f"{X1}, {X1}"),
    ("PairwiseDistance(3)", f"{X1}, {X1}"),
    ("TripletMarginLoss(swap=True)", "*t.randn(3, 4, 5)"),
    (
        "TripletMarginWithDistanceLoss(distance_function=nn.PairwiseDistance(1))",
        "*t.randn(3, 4, 5)",
    ),
    ("MSELoss(size_average=False)", f"{X1}, {X1}"),
    ("CrossEntropyLoss(None, None, 3, False)", CLASSES),
    ("Softmax()", X1),
    (
        "AdaptiveLogSoftmaxWithLoss(16, 9, [2, 5], 2.0)",
        "t.randn(7, 16), t.tensor([0, 8, 3, 1, 4, 5, 2])",
    ),
    (
        "Transformer(6, 2, 2, 2, 8, batch_first=True)",
        f"{X1}, {X1}, None, nn.Transformer.generate_square_subsequent_mask(4)",
    ),
    (
        "TransformerEncoderLayer(6, 3, 8, 0.3, 'gelu', norm_first=True)",
        f"{X1}, None, t.eye(4, 2).bool()",
    ),
    (
        "MultiheadAttention(6, 2, 0.5, add_bias_kv=True, add_zero_attn=True, kdim=3, vdim=2)",
        f"{X1}, t.randn(5, 4, 3), t.randn(5, 4, 2), t.eye(4, 5).bool(), True, t.randn(8, 2, 5), False",
    ),
    *[
        (
            f"{name}(3, 2, 2, dropout=0.5, bidirectional=True)",
            f"nn.utils.rnn.pack_sequence([t.randn(n, 3) for n in (2, 4, 3)], False), {state}",
        )
        for name, state in (
            ("RNN", "None"),
            ("GRU", "t.randn(4, 3, 2)"),
            ("LSTM", "tuple(t.randn(2, 4, 3, 2))"),
        )
    ],
    *[
        (f"utils.{wrapper}", X2)
        for wrapper in (
            "weight_norm(nn.Conv2d(4, 2, 3))",
            "weight_norm(nn.Linear(6, 3), dim=None)",
            "spectral_norm(nn.ConvTranspose2d(4, 2, 3), n_power_iterations=2)",
            "remove_weight_norm(nn.utils.weight_norm(nn.Linear(6, 3)))",
            "remove_spectral_norm(nn.utils.spectral_norm(nn.Linear(6, 3)))",
            "parametrizations.weight_norm(nn.Conv2d(4, 2, 3), dim=1)",
            "parametrizations.spectral_norm(nn.Conv2d(4, 2, 3))",
            "parametrizations.orthogonal(nn.Linear(6, 6))",
            "parametrizations.orthogonal(nn.Linear(6, 3))",
            "parametrizations.orthogonal(nn.Linear(6, 8), orthogonal_map='cayley')",
        )
    ],
    ("Sequential(nn.Linear(6, 4), nn.Sequential(nn.BatchNorm1d(4), nn.Tanh()))", X1),
]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("layer", "arguments"), CASES)
def test_a_layer_matches_pytorchs(layer, arguments):
    program = f"""
layer, arguments = nn.{layer}, [{arguments}]
trained = [layer(*arguments) for _ in range(2)]
first = trained[-1]
while isinstance(first, tuple):
    first = first[0]
if first.requires_grad:
    first.square().sum().backward()
grads = {{name: p.grad for name, p in layer.named_parameters()}}
trained, layer.eval()(*arguments), grads, dict(layer.state_dict())
"""
    assert_ports(program, fails=False, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize(
    "program",
    [
        "nn.Conv2d(3, 4, 1, groups=2)",
        "nn.Conv2d(2, 2, 3, stride=2, padding='same')",
        "nn.Dropout(1.5)",
        "nn.GroupNorm(3, 4)",
        "nn.Embedding(3, 2, padding_idx=3)",
        "nn.BatchNorm2d(2)(t.ones(2, 2))",
        "nn.BatchNorm1d(2)(t.ones(1, 2))",
        "nn.LSTM(2, 3)(t.ones(1, 1, 5))",
        "nn.LSTM(2, 3)(t.ones(1, 4, 2), (t.ones(1, 1, 3), t.ones(1, 1, 3)))",
        "nn.GRU(2, 3, 2)(t.ones(1, 1, 2), t.ones(1, 1, 3))",
        "F.interpolate(t.ones(1, 1, 2), 4, mode='bilinear')",
        "F.interpolate(t.ones(1, 1, 2))",
        "nn.MultiheadAttention(5, 2)",
        "x = t.ones(2, 1, 4); nn.MultiheadAttention(4, 2)(x, x, x, attn_mask=t.ones(3, 2))",
        "nn.utils.rnn.pack_padded_sequence(t.ones(3, 2, 1), [2, 3])",
        "nn.utils.rnn.pack_padded_sequence(t.ones(3, 2, 1), [2, 0])",
        "nn.GRU(1, 1)(nn.utils.rnn.PackedSequence(t.ones(3, 1), t.tensor([2, 2])))",
        "nn.LazyLinear(2).weight.shape",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(program, fails=True)


@pytest.mark.parametrize(
    "program",
    [
        *[
            f"nn.init.{name}_(t.empty(4, 3, 2, requires_grad=True))"
            for name in "uniform normal zeros ones xavier_uniform xavier_normal kaiming_uniform orthogonal".split()
        ],
        "nn.init.kaiming_normal_(t.empty(4, 3), mode='fan_out', nonlinearity='relu')",
        "nn.init.orthogonal_(t.empty(5, 3), 2), nn.init.eye_(t.empty(2, 3)), nn.init.constant_(t.empty(2), 3)",
        "nn.init.trunc_normal_(t.empty(400), 1, 2, 0, 3), nn.init.trunc_normal_(t.empty(400), 0, 1, 1, 3), t.rand(1)",
        "nn.init.dirac_(t.empty(4, 3, 3, 2), 2), nn.init.sparse_(t.empty(5, 3), 0.5), nn.init._calculate_fan_in_and_fan_out(t.empty(2, 3, 4))",
        "F.mse_loss(t.randn(3), t.randn(3), size_average=False), F.nll_loss(t.randn(2, 3), t.tensor([0, 2]), None, None, -100, False)",
        "F.log_softmax(t.randn(2, 3)), F.softmax(t.randn(2, 3, 2)), F.softmax(t.randn(2, 3), 0, _stacklevel=5)",
        "R = nn.utils.rnn; xs = [t.randn(n, 2) for n in (2, 4, 2, 3)]; p = R.pack_sequence(xs, False); tuple(p), R.unpack_sequence(p), R.pad_packed_sequence(p, True, 9.0, 5), R.pad_sequence(xs, True, -1, 'left')",
        "m = nn.Linear(2, 2); v = nn.utils.parameters_to_vector(m.parameters()); nn.utils.vector_to_parameters(v * 2, m.parameters()); v, m.bias, nn.utils.get_total_norm([v, v])",
        "m = nn.AdaptiveLogSoftmaxWithLoss(8, 9, [2, 5], 2.0); x = t.randn(5, 8); m.log_prob(x), m.predict(x)",
        "F.gumbel_softmax(t.randn(3, 4), 0.5), F.gumbel_softmax(t.randn(3, 4), hard=True)",
        "F.lp_pool1d(t.rand(1, 2, 6), 3, 2), F.lp_pool2d(t.rand(1, 2, 4, 4), 2, (2, 3))",
        "F.local_response_norm(t.randn(2, 5, 3, 3), 2, alpha=0.5)",
        "F.triplet_margin_with_distance_loss(*t.randn(3, 4, 5), distance_function=F.cosine_similarity, swap=True)",
        *[
            f"ps = [t.randn(n, requires_grad=True) for n in (2, 3, 1)]; (ps[0].sum() + ps[1].square().sum()).backward(); nn.utils.{call}, [p.grad for p in ps]"
            for call in (
                "clip_grad_norm_(ps, 0.5)",
                "clip_grad_norm_(ps, 99, 'inf')",
                "clip_grad_value_(ps, 0.5)",
            )
        ],
    ],
)
@pytest.mark.filterwarnings("ignore")
def test_a_function_matches_pytorchs(program):
    assert_ports(program, fails=False)
