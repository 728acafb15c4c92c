# Generated from the registry. Do not edit.
from harness.opcode_case import OpcodeCase


def test_add():
    case = OpcodeCase("add", "a + b", ["add"], "add")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_sub():
    case = OpcodeCase("sub", "a - b", ["subtract"], "sub")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_mul():
    case = OpcodeCase("mul", "a * b", ["multiply"], "mul")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_div():
    case = OpcodeCase("div", "a / b", ["divide"], "truediv")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_rem():
    case = OpcodeCase("rem", "a - b * floor(a / b)", ["remainder"], "mod")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_pow():
    case = OpcodeCase("pow", "a ** b", ["power", "float_power"], "pow")
    case.check([[1.5, -0.7], [2.0, 0.0], [0.25, 3.0]])


def test_atan2():
    case = OpcodeCase("atan2", "atan2(a, b)", ["arctan2"], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_hypot():
    case = OpcodeCase("hypot", "hypot(a, b)", ["hypot"], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_max():
    case = OpcodeCase("max", "max(a, b)", ["maximum"], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_min():
    case = OpcodeCase("min", "min(a, b)", ["minimum"], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_neg():
    case = OpcodeCase("neg", "-a", ["negative"], "neg")
    case.check([[0.7]])


def test_recip():
    case = OpcodeCase("recip", "1 / a", ["reciprocal"], None)
    case.check([[0.7], [-3.0]])


def test_sqrt():
    case = OpcodeCase("sqrt", "sqrt(a)", ["sqrt"], None)
    case.check([[0.7], [30.0]])


def test_cbrt():
    case = OpcodeCase("cbrt", "sign(a) * cbrt(abs(a))", ["cbrt"], None)
    case.check([[0.7], [-3.0]])


def test_powi():
    case = OpcodeCase("powi", "a ** int(b)", [], None)
    case.check([[-1.5, 3.5], [0.75, -2.5]])


def test_exp():
    case = OpcodeCase("exp", "exp(a)", ["exp"], None)
    case.check([[0.7], [-3.0]])


def test_exp2():
    case = OpcodeCase("exp2", "2 ** a", ["exp2"], None)
    case.check([[0.7], [-3.0]])


def test_expm1():
    case = OpcodeCase("expm1", "expm1(a)", ["expm1"], None)
    case.check([[0.001], [-3.0]])


def test_log():
    case = OpcodeCase("log", "log(a)", ["log"], None)
    case.check([[0.7], [30.0]])


def test_log2():
    case = OpcodeCase("log2", "log(a, 2)", ["log2"], None)
    case.check([[0.7], [30.0]])


def test_log10():
    case = OpcodeCase("log10", "log10(a)", ["log10"], None)
    case.check([[0.7], [30.0]])


def test_log1p():
    case = OpcodeCase("log1p", "log1p(a)", ["log1p"], None)
    case.check([[0.001], [-0.5]])


def test_sin():
    case = OpcodeCase("sin", "sin(a)", ["sin"], None)
    case.check([[0.7], [-300.0]])


def test_cos():
    case = OpcodeCase("cos", "cos(a)", ["cos"], None)
    case.check([[0.7], [-300.0]])


def test_tan():
    case = OpcodeCase("tan", "tan(a)", ["tan"], None)
    case.check([[0.7], [-2.0]])


def test_asin():
    case = OpcodeCase("asin", "asin(a)", ["arcsin"], None)
    case.check([[0.7], [-0.25]])


def test_acos():
    case = OpcodeCase("acos", "acos(a)", ["arccos"], None)
    case.check([[0.7], [-0.25]])


def test_atan():
    case = OpcodeCase("atan", "atan(a)", ["arctan"], None)
    case.check([[0.7], [-3.0]])


def test_sinh():
    case = OpcodeCase("sinh", "sinh(a)", ["sinh"], None)
    case.check([[0.7], [-3.0]])


def test_cosh():
    case = OpcodeCase("cosh", "cosh(a)", ["cosh"], None)
    case.check([[0.7], [-3.0]])


def test_tanh():
    case = OpcodeCase("tanh", "tanh(a)", ["tanh"], None)
    case.check([[0.7], [-1.5]])


def test_asinh():
    case = OpcodeCase("asinh", "asinh(a)", ["arcsinh"], None)
    case.check([[0.7], [-3.0]])


def test_acosh():
    case = OpcodeCase("acosh", "acosh(a)", ["arccosh"], None)
    case.check([[1.5], [30.0]])


def test_atanh():
    case = OpcodeCase("atanh", "atanh(a)", ["arctanh"], None)
    case.check([[0.7], [-0.25]])


def test_abs():
    case = OpcodeCase("abs", "abs(a)", ["absolute", "fabs"], "abs")
    case.check([[0.7], [-3.0]])


def test_sign():
    case = OpcodeCase("sign", "sign(a)", ["sign"], None)
    case.check([[0.7], [-3.0]])


def test_floor():
    case = OpcodeCase("floor", "floor(a)", ["floor"], None)
    case.check([[0.7], [-3.25]])


def test_ceil():
    case = OpcodeCase("ceil", "ceil(a)", ["ceil"], None)
    case.check([[0.7], [-3.25]])


def test_round():
    case = OpcodeCase("round", "nint(a)", ["rint"], None)
    case.check([[0.7], [-3.25]])


def test_trunc():
    case = OpcodeCase("trunc", "mpf(int(a))", ["trunc"], None)
    case.check([[0.7], [-3.25]])


def test_fract():
    case = OpcodeCase("fract", "a - int(a)", [], None)
    case.check([[0.7], [-3.25]])


def test_erf():
    case = OpcodeCase("erf", "erf(a)", ["erf"], None)
    case.check([[0.7], [-2.0]])


def test_erfc():
    case = OpcodeCase("erfc", "erfc(a)", ["erfc"], None)
    case.check([[-0.7], [3.0]])


def test_lt():
    case = OpcodeCase("lt", "mpf(a < b)", ["less"], "lt")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_le():
    case = OpcodeCase("le", "mpf(a <= b)", ["less_equal"], "le")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_gt():
    case = OpcodeCase("gt", "mpf(a > b)", ["greater"], "gt")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_ge():
    case = OpcodeCase("ge", "mpf(a >= b)", ["greater_equal"], "ge")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_eq():
    case = OpcodeCase("eq", "mpf(a == b)", ["equal"], "eq")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_ne():
    case = OpcodeCase("ne", "mpf(a != b)", ["not_equal"], "ne")
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_where():
    case = OpcodeCase("where", "b if a else c", [], None)
    case.check([[1.0, 0.7, -3.0]])


def test_fmod():
    case = OpcodeCase("fmod", "a - b * int(a / b)", ["fmod"], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_chain():
    case = OpcodeCase("chain", "a * b", [], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_detach():
    case = OpcodeCase("detach", "constant(a)", [], None)
    case.check([[0.7]])


def test_graft():
    case = OpcodeCase("graft", "b", [], None)
    case.check([[0.7, 0.7]])


def test_direction():
    case = OpcodeCase("direction", "a / hypot(a, b)", [], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_floordiv():
    case = OpcodeCase("floordiv", "floor(a / b)", ["floor_divide"], None)
    case.check([[1.5, -0.7], [2.25, 0.6]])


def test_copysign():
    case = OpcodeCase("copysign", "abs(a) * sign(b)", ["copysign"], None)
    case.check([[1.5, -0.7], [-2.25, 0.6]])


def test_sech():
    case = OpcodeCase("sech", "sech(a)", [], None)
    case.check([[0.7], [-3.0]])


def test_expit():
    case = OpcodeCase("expit", "1 / (1 + exp(-a))", ["expit"], None)
    case.check([[0.7], [-3.0]])


def test_logaddexp():
    case = OpcodeCase("logaddexp", "log(exp(a) + exp(b))", ["logaddexp"], None)
    case.check([[1.5, -0.7], [0.6, 0.6]])


def test_logaddexp2():
    case = OpcodeCase("logaddexp2", "log(2 ** a + 2 ** b, 2)", ["logaddexp2"], None)
    case.check([[1.5, -0.7], [0.6, 0.6]])


def test_entr():
    case = OpcodeCase("entr", "-a * log(a)", ["entr"], None)
    case.check([[0.7], [30.0]])


def test_gamma():
    case = OpcodeCase("gamma", "gamma(a)", ["gamma"], None)
    case.check([[0.7], [-2.25], [9.0]])


def test_gammaln():
    case = OpcodeCase("gammaln", "log(abs(gamma(a)))", ["gammaln"], None)
    case.check([[0.7], [-2.25], [30.0]])


def test_polygamma():
    case = OpcodeCase("polygamma", "psi(int(constant(a)), b)", [], None)
    case.check([[0.0, 1.46], [1.0, -2.25], [4.0, 30.0]])


def test_xlogy():
    case = OpcodeCase("xlogy", "a * log(b)", ["xlogy"], None)
    case.check([[1.5, 0.7], [0.0, 3.0]])
