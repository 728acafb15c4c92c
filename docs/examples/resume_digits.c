/* Loads the network that digits.py saved, trains it further, and saves it for Python to load.
 *
 *     python digits.py --epochs 1 --save run
 *     cc resume_digits.c $(opsmith config --cflags --libs) -o resume_digits
 *     ./resume_digits run/model.safetensors run/data.safetensors run/trained.safetensors
 *     python digits.py --epochs 0 --load run/trained.safetensors
 */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { kEpochs = 6, kBatch = 32 };

/* The parameters, and then the buffers, under the keys of the Python model's `state_dict`. */
enum { W0, B0, SCALE, SHIFT, W3, B3, W7, B7, kParameters, MEAN = kParameters, VAR, SEEN, kTensors };
static const char* const kNames[kTensors] = {"0.weight",
                                             "0.bias",
                                             "1.weight",
                                             "1.bias",
                                             "3.weight",
                                             "3.bias",
                                             "7.weight",
                                             "7.bias",
                                             "1.running_mean",
                                             "1.running_var",
                                             "1.num_batches_tracked"};

static void check(opsmith_error* error) {
  if (error) {
    fprintf(stderr, "%s\n", opsmith_error_message(error));
    opsmith_error_free(error);
    exit(1);
  }
}

static void read_tensors(const char* path, const char* const* names, opsmith_tensor** tensors,
                         int count) {
  opsmith_weights* weights;
  check(opsmith_weights_open(path, &weights));
  check(opsmith_weights_verify(weights));
  for (int i = 0; i < count; ++i) check(opsmith_weights_get(weights, names[i], &tensors[i]));
  opsmith_weights_free(weights);
}

static opsmith_tensor* loss_of(opsmith_tensor** model, opsmith_tensor** data, int64_t start) {
  const int64_t zero[] = {0, 0}, one[] = {1, 1}, two[] = {2, 2};
  const opsmith_scalar unit = {.kind = OPSMITH_SCALAR_KIND_INT, .integer = 1};
  opsmith_tensor *x[10], *loss;
  check(opsmith_narrow(data[0], 0, start, kBatch, &x[0]));
  check(opsmith_conv2d(x[0], model[W0], model[B0], one, 2, one, 2, one, 2, 1, &x[1]));
  check(opsmith_batch_norm(x[1], model[MEAN], model[VAR], model[SCALE], model[SHIFT], true, 0.1,
                           1e-5, &x[2]));
  check(opsmith_add_scalar_(model[SEEN], unit, unit));
  check(opsmith_relu(x[2], &x[3]));
  check(opsmith_conv2d(x[3], model[W3], model[B3], one, 2, one, 2, one, 2, 1, &x[4]));
  check(opsmith_relu(x[4], &x[5]));
  check(opsmith_max_pool2d(x[5], two, 2, two, 2, zero, 2, one, 2, false, &x[6]));
  check(opsmith_flatten(x[6], 1, -1, &x[7]));
  check(opsmith_linear(x[7], model[W7], model[B7], &x[8]));
  check(opsmith_narrow(data[1], 0, start, kBatch, &x[9]));
  check(opsmith_cross_entropy(x[8], x[9], NULL, -100, OPSMITH_REDUCTION_MEAN, 0, &loss));
  for (int i = 0; i < 10; ++i) opsmith_tensor_free(x[i]);
  return loss;
}

static void print(int epoch, const opsmith_tensor* loss) {
  opsmith_string* text;
  check(opsmith_tensor_repr(loss, &text));
  printf("epoch %d  last loss %s\n", epoch, opsmith_string_data(text));
  opsmith_string_free(text);
}

int main(int count, char** arguments) {
  opsmith_tensor *model[kTensors], *data[2];
  opsmith_optimizer* adamw;
  int64_t images;
  if (count != 4) return fprintf(stderr, "usage: resume_digits MODEL DATA OUTPUT\n"), 2;
  read_tensors(arguments[1], kNames, model, kTensors);
  read_tensors(arguments[2], (const char*[]){"images", "labels"}, data, 2);
  check(opsmith_tensor_size(data[0], 0, &images));
  for (int i = 0; i < kParameters; ++i) check(opsmith_requires_grad_(model[i], true));
  check(opsmith_optimizer_adamw(model, kParameters, 5e-3, 0.9, 0.999, 1e-8, 0.01, false, false,
                                &adamw));

  for (int epoch = 1; epoch <= kEpochs; ++epoch) {
    check(opsmith_optimizer_set_lr(adamw, 5e-3 * (kEpochs + 1 - epoch) / kEpochs));
    for (int64_t start = 0; start + kBatch <= images; start += kBatch) {
      opsmith_tensor* loss = loss_of(model, data, start);
      check(opsmith_optimizer_zero_grad(adamw, true));
      check(opsmith_backward(&loss, 1, NULL, 0, NULL, false, NULL, 0));
      check(opsmith_optimizer_step(adamw));
      if (start + 2 * kBatch > images) print(epoch, loss);
      opsmith_tensor_free(loss);
    }
  }

  check(opsmith_weights_save(arguments[3], kNames, kTensors, model, kTensors, NULL, 0, NULL, 0));
  opsmith_optimizer_free(adamw);
  for (int i = 0; i < kTensors; ++i) opsmith_tensor_free(model[i]);
  for (int i = 0; i < 2; ++i) opsmith_tensor_free(data[i]);
  return 0;
}
