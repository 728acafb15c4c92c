/* Trains from a step that Python saved, and saves the weights. The plan holds the network, its
 * backward pass and the optimiser, so this knows only the weights' names.
 *
 *     python save_step.py run
 *     cc train_step.c $(opsmith config --cflags --libs) -o train_step
 *     ./train_step run/step.plan run/data.safetensors run/trained.safetensors
 */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { kEpochs = 10, kBatch = 32, kWeights = 4 };
static const char* const kNames[kWeights] = {"0.weight", "0.bias", "2.weight", "2.bias"};

static void check(opsmith_error* error) {
  if (error) {
    fprintf(stderr, "%s\n", opsmith_error_message(error));
    opsmith_error_free(error);
    exit(1);
  }
}

static void free_all(opsmith_tensor** tensors, int count) {
  for (int i = 0; i < count; ++i) opsmith_tensor_free(tensors[i]);
}

/* Takes one step on the batch that begins at `start`, and returns its loss. */
static double train(opsmith_plan* step, opsmith_tensor** data, int64_t start) {
  opsmith_tensor *batch[2], *loss;
  opsmith_tensor_list* results;
  opsmith_scalar value;
  for (int i = 0; i < 2; ++i) check(opsmith_narrow(data[i], 0, start, kBatch, &batch[i]));
  check(opsmith_plan_run(step, batch, 2, &results));
  check(opsmith_tensor_list_get(results, 0, &loss));
  check(opsmith_tensor_item(loss, &value));
  free_all((opsmith_tensor*[]){batch[0], batch[1], loss}, 3);
  opsmith_tensor_list_free(results);
  return value.real;
}

int main(int count, char** arguments) {
  opsmith_plan* step;
  opsmith_weights* file;
  opsmith_tensor *data[2], *rate, *weights[kWeights];
  int64_t images;
  if (count != 4) return fprintf(stderr, "usage: train_step PLAN DATA OUTPUT\n"), 2;
  check(opsmith_plan_load(arguments[1], NULL, &step));
  check(opsmith_plan_state(step, "lr", &rate));
  check(opsmith_weights_open(arguments[2], &file));
  check(opsmith_weights_get(file, "images", &data[0]));
  check(opsmith_weights_get(file, "labels", &data[1]));
  check(opsmith_tensor_size(data[0], 0, &images));

  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    const double lr = 5e-3 * (kEpochs - epoch) / kEpochs;
    const int64_t batches = images / kBatch;
    double total = 0;
    check(opsmith_fill_(rate, (opsmith_scalar){.kind = OPSMITH_SCALAR_KIND_FLOAT, .real = lr}));
    for (int64_t i = 0; i < batches; ++i) total += train(step, data, i * kBatch);
    printf("epoch %2d  loss %.4f\n", epoch + 1, total / (double)batches);
  }

  for (int i = 0; i < kWeights; ++i) check(opsmith_plan_state(step, kNames[i], &weights[i]));
  check(opsmith_weights_save(arguments[3], kNames, kWeights, weights, kWeights, NULL, 0, NULL, 0));
  free_all(weights, kWeights);
  free_all((opsmith_tensor*[]){data[0], data[1], rate}, 3);
  opsmith_weights_free(file);
  opsmith_plan_free(step);
  return 0;
}
