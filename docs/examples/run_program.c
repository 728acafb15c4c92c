/* Runs an ExecuTorch program's `forward` on a float32 input of ones, with no Python and no
 * libtorch.
 *
 *   cc run_program.c $(opsmith config --abi executorch --cflags --libs) -o run_program
 *   ./run_program model.pte
 */
#include <opsmith/errors.h>
#include <opsmith/executorch.h>
#include <stdio.h>
#include <stdlib.h>

static void check(opsmith_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", opsmith_error_message(error));
  opsmith_error_free(error);
  exit(1);
}

static int64_t count_of(opsmith_extents sizes) {
  int64_t count = 1;
  for (int64_t d = 0; d < sizes.length; ++d) count *= sizes.data[d];
  return count;
}

int main(int argc, char** argv) {
  if (argc != 2) return fprintf(stderr, "usage: %s model.pte\n", argv[0]), 2;
  opsmith_executorch_source* source;
  opsmith_executorch_program* program;
  opsmith_executorch_metadata* metadata;
  opsmith_executorch_method* method;
  check(opsmith_executorch_source_from_file(argv[1], OPSMITH_EXECUTORCH_LOAD_MODE_MMAP, &source));
  check(opsmith_executorch_program_load(source, OPSMITH_EXECUTORCH_VERIFICATION_FULL, &program));
  check(opsmith_executorch_program_metadata(program, "forward", &metadata));
  check(
      opsmith_executorch_method_load(program, "forward", NULL, NULL, NULL, NULL, 0, NULL, &method));
  /* The method keeps what it needs of these. */
  opsmith_executorch_program_free(program);
  opsmith_executorch_source_free(source);

  opsmith_executorch_tag tag;
  opsmith_executorch_layout* layout;
  opsmith_executorch_element element;
  opsmith_extents sizes, strides, order;
  check(
      opsmith_executorch_metadata_value(metadata, OPSMITH_EXECUTORCH_ROLE_INPUT, 0, &tag, &layout));
  check(opsmith_executorch_layout_shape(layout, &element, &sizes, &strides, &order));
  float* ones = malloc(sizeof(float) * (size_t)count_of(sizes));
  if (!ones) return perror("malloc"), 1;
  for (int64_t i = 0; i < count_of(sizes); ++i) ones[i] = 1;

  opsmith_executorch_value *input, *output;
  check(opsmith_executorch_value_from_tensor(OPSMITH_EXECUTORCH_ELEMENT_FLOAT32, sizes.data,
                                             sizes.length, NULL, 0, ones, &input));
  check(opsmith_executorch_method_set_input(method, 0, input));
  check(opsmith_executorch_method_execute(method));
  check(opsmith_executorch_method_output(method, 0, &output));

  void* data;
  check(opsmith_executorch_value_tensor(output, &element, &sizes, &strides, &data));
  if (element != OPSMITH_EXECUTORCH_ELEMENT_FLOAT32)
    return fputs("the output is not float32\n", stderr), 1;
  for (int64_t i = 0; i < count_of(sizes); ++i) printf("%.7g\n", ((const float*)data)[i]);

  opsmith_executorch_value_free(output);
  opsmith_executorch_value_free(input);
  free(ones);
  opsmith_executorch_layout_free(layout);
  opsmith_executorch_metadata_free(metadata);
  opsmith_executorch_method_free(method);
  return 0;
}
