/* The constructors and the short forms. Each line that it prints is a tensor. */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

static void check(opsmith_error* error) {
  if (error) fputs(opsmith_error_message(error), stderr), exit(1);
}

static void print(opsmith_tensor* tensor) {
  opsmith_string* text;
  check(opsmith_tensor_repr(tensor, &text));
  puts(opsmith_string_data(text));
  opsmith_string_free(text), opsmith_tensor_free(tensor);
}

int main(void) {
  const int64_t one = 1, shape[] = {2, -1};
  const opsmith_scalar scalars[] = {OPSMITH_SCALAR(2.5),     OPSMITH_SCALAR(2.5f),
                                    OPSMITH_SCALAR(-3),      OPSMITH_SCALAR((size_t)4),
                                    OPSMITH_SCALAR((bool)1), opsmith_scalar_complex(1, -2)};
  opsmith_tensor *x, *y;
  for (int i = 0; i < 6; ++i) {
    check(opsmith_full_short(&one, 1, scalars[i], &x));
    printf("%g ", opsmith_scalar_to_double(scalars[i])), print(x);
  }

  const opsmith_device meta = opsmith_device_meta(), cpu = opsmith_device_cpu();
  check(opsmith_zeros(&one, 1, NULL, NULL, &meta, NULL, &x)), print(x);
  check(opsmith_zeros(&one, 1, NULL, NULL, &cpu, NULL, &x)), print(x);

  int32_t numbers[] = {0, 1, 2, 3, 4, 5};
  const opsmith_subscript items[] = {opsmith_subscript_integer(-1), opsmith_subscript_new_axis(),
                                     opsmith_subscript_ellipsis(),
                                     opsmith_subscript_slice(0, INT64_MAX, 2)};
  double back[2];
  check(opsmith_from_array(numbers, 6, OPSMITH_DTYPE_INT32, shape, 2, &x));
  check(opsmith_get_item(x, items, 4, &y));
  check(opsmith_to_array(y, back, 2, OPSMITH_DTYPE_FLOAT64));
  printf("%g %g ", back[0], back[1]), print(y);
  opsmith_tensor_free(x);
  return 0;
}
