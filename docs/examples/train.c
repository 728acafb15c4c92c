/* Trains a 2-16-1 network to multiply its two inputs.
 *
 *     cc train.c $(opsmith config --cflags --libs) -o train && ./train
 */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { kParameters = 4, kSteps = 300 };

static void check(opsmith_error* error) {
  if (error) {
    fprintf(stderr, "%s\n", opsmith_error_message(error));
    opsmith_error_free(error);
    exit(1);
  }
}

static opsmith_tensor* randn(const int64_t* size, int64_t rank) {
  opsmith_tensor* result;
  check(opsmith_randn(size, rank, NULL, NULL, NULL, NULL, NULL, &result));
  return result;
}

static void free_all(opsmith_tensor** tensors, int count) {
  for (int i = 0; i < count; ++i) opsmith_tensor_free(tensors[i]);
}

/* Leaves the loss's gradients in the parameters, and returns the loss. */
static double differentiate(opsmith_tensor** parameters, const opsmith_tensor* inputs,
                            const opsmith_tensor* targets) {
  opsmith_tensor *hidden, *active, *predictions, *loss;
  opsmith_scalar value;
  check(opsmith_linear(inputs, parameters[0], parameters[1], &hidden));
  check(opsmith_tanh(hidden, &active));
  check(opsmith_linear(active, parameters[2], parameters[3], &predictions));
  check(opsmith_mse_loss(predictions, targets, OPSMITH_REDUCTION_MEAN, NULL, &loss));
  check(opsmith_backward(&loss, 1, NULL, 0, NULL, false, NULL, 0));
  check(opsmith_tensor_item(loss, &value));
  free_all((opsmith_tensor*[]){hidden, active, predictions, loss}, 4);
  return value.real;
}

int main(void) {
  opsmith_tensor *inputs, *targets, *parameters[kParameters];
  opsmith_optimizer* adam;
  check(opsmith_manual_seed(0));
  inputs = randn((int64_t[]){64, 2}, 2);
  check(opsmith_prod_dim(inputs, 1, true, NULL, &targets));
  parameters[0] = randn((int64_t[]){16, 2}, 2);
  parameters[1] = randn((int64_t[]){16}, 1);
  parameters[2] = randn((int64_t[]){1, 16}, 2);
  parameters[3] = randn((int64_t[]){1}, 1);
  for (int i = 0; i < kParameters; ++i) check(opsmith_requires_grad_(parameters[i], true));
  check(opsmith_optimizer_adam(parameters, kParameters, 0.05, 0.9, 0.999, 1e-8, 0, false, false,
                               &adam));

  for (int step = 1; step <= kSteps; ++step) {
    check(opsmith_optimizer_zero_grad(adam, true));
    const double loss = differentiate(parameters, inputs, targets);
    check(opsmith_optimizer_step(adam));
    if (step % 100 == 0) printf("step %d loss %.6f\n", step, loss);
  }

  free_all((opsmith_tensor*[]){inputs, targets}, 2);
  free_all(parameters, kParameters);
  opsmith_optimizer_free(adam);
  return 0;
}
