// Generated from the registry. Do not edit.
#include "abi/shim.h"

using namespace opsmith;

void opsmith_tensor_free(opsmith_tensor* handle) {
  if (handle) free_tensor(handle);
}

void opsmith_tensor_list_free(opsmith_tensor_list* handle) {
  if (handle) free_tensor_list(handle);
}

void opsmith_generator_free(opsmith_generator* handle) {
  if (handle) free_generator(handle);
}

void opsmith_stream_free(opsmith_stream* handle) {
  if (handle) free_held(handle);
}

void opsmith_event_free(opsmith_event* handle) {
  if (handle) free_held(handle);
}

void opsmith_graph_free(opsmith_graph* handle) {
  if (handle) free_held(handle);
}

void opsmith_communicator_free(opsmith_communicator* handle) {
  if (handle) free_held(handle);
}

void opsmith_communicator_group_free(opsmith_communicator_group* handle) {
  if (handle) free_held(handle);
}

void opsmith_process_group_free(opsmith_process_group* handle) {
  if (handle) free_held(handle);
}

void opsmith_work_free(opsmith_work* handle) {
  if (handle) free_held(handle);
}

void opsmith_hook_free(opsmith_hook* handle) {
  if (handle) free_held(handle);
}

void opsmith_weights_free(opsmith_weights* handle) {
  if (handle) free_held(handle);
}
