/* Loads weights, trains them on the digits, saves them, and runs a plan that scores them.
 * It runs in the folder that prepare.py filled. */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { W0, B0, W2, B2, kWeights, IMAGES = kWeights, LABELS, kAll, kBatch = 32 };
static const char* const kNames[kAll] = {"0.weight", "0.bias", "2.weight",
                                         "2.bias",   "images", "labels"};

static void check(opsmith_error* error) {
  if (error) fprintf(stderr, "%s\n", opsmith_error_message(error)), exit(1);
}

static double step(opsmith_tensor** all, opsmith_optimizer* adam, int64_t start) {
  const opsmith_subscript rows = opsmith_subscript_slice(start, start + kBatch, 1);
  opsmith_tensor* x[6];
  opsmith_scalar loss;
  check(opsmith_get_item(all[IMAGES], &rows, 1, &x[0]));
  check(opsmith_get_item(all[LABELS], &rows, 1, &x[1]));
  check(opsmith_linear(x[0], all[W0], all[B0], &x[2]));
  check(opsmith_relu(x[2], &x[3]));
  check(opsmith_linear(x[3], all[W2], all[B2], &x[4]));
  check(opsmith_cross_entropy_short(x[4], x[1], &x[5]));
  check(opsmith_optimizer_zero_grad_short(adam));
  check(opsmith_backward_short(&x[5], 1));
  check(opsmith_optimizer_step(adam));
  check(opsmith_tensor_item(x[5], &loss));
  for (int i = 0; i < 6; ++i) opsmith_tensor_free(x[i]);
  return opsmith_scalar_to_double(loss);
}

int main(void) {
  opsmith_weights* file;
  opsmith_tensor *all[kAll], *score;
  opsmith_optimizer* adam;
  check(opsmith_weights_open("start.safetensors", &file));
  for (int i = 0; i < kAll; ++i) check(opsmith_weights_get(file, kNames[i], &all[i]));
  for (int i = 0; i < kWeights; ++i) check(opsmith_requires_grad_short_(all[i]));
  check(opsmith_optimizer_adam_short(all, kWeights, &adam));
  check(opsmith_optimizer_set_lr(adam, 5e-3));

  int64_t count;
  check(opsmith_tensor_size(all[IMAGES], 0, &count));
  for (int epoch = 1; epoch <= 5; ++epoch) {
    double total = 0;
    for (int64_t start = 0; start < count; start += kBatch) total += step(all, adam, start);
    printf("epoch %d loss %.4f\n", epoch, total);
  }
  check(opsmith_weights_save_short("trained.safetensors", kNames, kWeights, all, kWeights));

  opsmith_plan* accuracy;
  opsmith_tensor_list* results;
  opsmith_scalar value;
  check(opsmith_plan_load_short("accuracy.plan", &accuracy));
  check(opsmith_plan_run(accuracy, all, kAll, &results));
  check(opsmith_tensor_list_get(results, 0, &score));
  check(opsmith_tensor_item(score, &value));
  printf("accuracy %.4f\n", opsmith_scalar_to_double(value));

  opsmith_tensor_free(score), opsmith_tensor_list_free(results), opsmith_plan_free(accuracy);
  opsmith_optimizer_free(adam), opsmith_weights_free(file);
  for (int i = 0; i < kAll; ++i) opsmith_tensor_free(all[i]);
  return 0;
}
