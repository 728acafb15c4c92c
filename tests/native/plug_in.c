/* What Python calls while it holds the GIL. Each function returns 0 if all is well. */
#include <opsmith.h>
#include <stddef.h>

static bool is_two(opsmith_tensor* grad) {
  opsmith_scalar value;
  const bool is = !opsmith_tensor_item(grad, &value) && value.real == 2;
  opsmith_tensor_free(grad);
  return is;
}

int differentiate(void) {
  opsmith_tensor *x, *y, *found, *accumulated;
  opsmith_tensor_list* grads;
  if (opsmith_ones(NULL, 0, NULL, NULL, NULL, NULL, &x) || opsmith_requires_grad_(x, true) ||
      opsmith_mul(x, x, &y) ||
      opsmith_grad(&y, 1, &x, 1, NULL, 0, &(bool){true}, false, false, &grads) ||
      opsmith_tensor_list_get(grads, 0, &found) ||
      opsmith_backward(&y, 1, NULL, 0, NULL, false, NULL, 0) || opsmith_get_grad(x, &accumulated))
    return 1;
  /* The graph is spent. The GIL must come back after a failure too. */
  opsmith_error* const error = opsmith_backward(&y, 1, NULL, 0, NULL, false, NULL, 0);
  const bool is_right = error && is_two(found) && is_two(accumulated);
  opsmith_error_free(error);
  opsmith_tensor_list_free(grads);
  opsmith_tensor_free(x);
  opsmith_tensor_free(y);
  return !is_right;
}
