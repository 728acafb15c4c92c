# Generated from the registry. Do not edit.
@cython.auto_pickle(False)
cdef class SymbolMethods:
    """The operators, and the methods that NumPy calls on arrays of plain objects."""

    def __add__(self, other):
        return operate(2, self, other)

    def __radd__(self, other):
        return operate(2, other, self)

    def add(self, other):
        """The sum."""
        return apply(2, self, other)

    def __sub__(self, other):
        return operate(3, self, other)

    def __rsub__(self, other):
        return operate(3, other, self)

    def subtract(self, other):
        """The difference."""
        return apply(3, self, other)

    def __mul__(self, other):
        return operate(4, self, other)

    def __rmul__(self, other):
        return operate(4, other, self)

    def multiply(self, other):
        """The product."""
        return apply(4, self, other)

    def __truediv__(self, other):
        return operate(5, self, other)

    def __rtruediv__(self, other):
        return operate(5, other, self)

    def divide(self, other):
        """The quotient."""
        return apply(5, self, other)

    def __mod__(self, other):
        return operate(6, self, other)

    def __rmod__(self, other):
        return operate(6, other, self)

    def remainder(self, other):
        """The remainder, with the sign of `b`."""
        return apply(6, self, other)

    def __pow__(self, other):
        return operate(7, self, other)

    def __rpow__(self, other):
        return operate(7, other, self)

    def power(self, other):
        """`a` to the power `b`, with 0 to the power 0 being 1. The derivative in `b` is 0 where `a` is not positive."""
        return apply(7, self, other)

    def float_power(self, other):
        """`a` to the power `b`, with 0 to the power 0 being 1. The derivative in `b` is 0 where `a` is not positive."""
        return apply(7, self, other)

    def arctan2(self, other):
        """The angle of the point (`b`, `a`). Both derivatives are 0 at the origin."""
        return apply(8, self, other)

    def hypot(self, other):
        """The length of the vector (`a`, `b`). Both derivatives are 0 at the origin."""
        return apply(9, self, other)

    def maximum(self, other):
        """The larger, or NaN if either is. A tie takes `a`."""
        return apply(10, self, other)

    def minimum(self, other):
        """The smaller, or NaN if either is. A tie takes `a`."""
        return apply(11, self, other)

    def __neg__(self):
        return operate(12, self)

    def negative(self):
        """The negation."""
        return apply(12, self)

    def reciprocal(self):
        """The reciprocal."""
        return apply(13, self)

    def sqrt(self):
        """The square root."""
        return apply(14, self)

    def cbrt(self):
        """The cube root."""
        return apply(15, self)

    def exp(self):
        """The exponential."""
        return apply(17, self)

    def exp2(self):
        """2 to the power `a`."""
        return apply(18, self)

    def expm1(self):
        """The exponential less 1."""
        return apply(19, self)

    def log(self):
        """The natural logarithm."""
        return apply(20, self)

    def log2(self):
        """The logarithm to base 2."""
        return apply(21, self)

    def log10(self):
        """The logarithm to base 10."""
        return apply(22, self)

    def log1p(self):
        """The logarithm of 1 + `a`."""
        return apply(23, self)

    def sin(self):
        """The sine."""
        return apply(24, self)

    def cos(self):
        """The cosine."""
        return apply(25, self)

    def tan(self):
        """The tangent."""
        return apply(26, self)

    def arcsin(self):
        """The inverse sine."""
        return apply(27, self)

    def arccos(self):
        """The inverse cosine."""
        return apply(28, self)

    def arctan(self):
        """The inverse tangent."""
        return apply(29, self)

    def sinh(self):
        """The hyperbolic sine."""
        return apply(30, self)

    def cosh(self):
        """The hyperbolic cosine."""
        return apply(31, self)

    def tanh(self):
        """The hyperbolic tangent."""
        return apply(32, self)

    def arcsinh(self):
        """The inverse hyperbolic sine."""
        return apply(33, self)

    def arccosh(self):
        """The inverse hyperbolic cosine."""
        return apply(34, self)

    def arctanh(self):
        """The inverse hyperbolic tangent."""
        return apply(35, self)

    def __abs__(self):
        return operate(36, self)

    def absolute(self):
        """The magnitude. Its derivative at 0 is 0."""
        return apply(36, self)

    def fabs(self):
        """The magnitude. Its derivative at 0 is 0."""
        return apply(36, self)

    def sign(self):
        """1, -1, 0 or NaN."""
        return apply(37, self)

    def floor(self):
        """The nearest integer below."""
        return apply(38, self)

    def ceil(self):
        """The nearest integer above."""
        return apply(39, self)

    def rint(self):
        """The nearest integer, and the even one in a tie."""
        return apply(40, self)

    def trunc(self):
        """The integer part."""
        return apply(41, self)

    def erf(self):
        """The error function."""
        return apply(43, self)

    def erfc(self):
        """1 less the error function."""
        return apply(44, self)

    def __lt__(self, other):
        return operate(45, self, other)

    def less(self, other):
        """1 if `a` is less than `b`, and otherwise 0."""
        return apply(45, self, other)

    def __le__(self, other):
        return operate(46, self, other)

    def less_equal(self, other):
        """1 if `a` is at most `b`, and otherwise 0."""
        return apply(46, self, other)

    def __gt__(self, other):
        return operate(47, self, other)

    def greater(self, other):
        """1 if `a` is greater than `b`, and otherwise 0."""
        return apply(47, self, other)

    def __ge__(self, other):
        return operate(48, self, other)

    def greater_equal(self, other):
        """1 if `a` is at least `b`, and otherwise 0."""
        return apply(48, self, other)

    def __eq__(self, other):
        return operate(49, self, other)

    def equal(self, other):
        """1 if `a` is equal to `b`, and otherwise 0."""
        return apply(49, self, other)

    def __ne__(self, other):
        return operate(50, self, other)

    def not_equal(self, other):
        """1 if `a` is not equal to `b`, and otherwise 0."""
        return apply(50, self, other)

    def fmod(self, other):
        """The remainder, with the sign of `a`."""
        return apply(52, self, other)

    def floor_divide(self, other):
        """The quotient, rounded down."""
        return apply(57, self, other)

    def copysign(self, other):
        """The magnitude of `a` with the sign of `b`. Its derivative where `a` is 0 is 0."""
        return apply(58, self, other)

    def expit(self):
        """The logistic function."""
        return apply(60, self)

    def logaddexp(self, other):
        """The logarithm of the sum of the exponentials. Equal infinities count as a tie."""
        return apply(61, self, other)

    def logaddexp2(self, other):
        """The same as `logaddexp`, to base 2."""
        return apply(62, self, other)

    def entr(self):
        """`-a * log(a)`, which is 0 at 0 and minus infinity below it."""
        return apply(63, self)

    def gamma(self):
        """The gamma function."""
        return apply(64, self)

    def gammaln(self):
        """The logarithm of the gamma function's magnitude."""
        return apply(65, self)

    def xlogy(self, other):
        """`a * log(b)`, but 0 where `a` is 0 and `b` is not NaN."""
        return apply(67, self, other)
