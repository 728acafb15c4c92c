/* The parts of CPython's type machinery that Cython has no syntax for. */
#include <Python.h>

/* Lets instances be called through the function pointer in `field`. */
static inline void enable_vectorcall(PyObject* instance, void* field, int is_method) {
  PyTypeObject* type = Py_TYPE(instance);
  type->tp_vectorcall_offset = (char*)field - (char*)instance;
  type->tp_flags |= Py_TPFLAGS_HAVE_VECTORCALL | (is_method ? Py_TPFLAGS_METHOD_DESCRIPTOR : 0);
}

/* A zeroed instance. This skips tp_new, which would make a __dict__ that few tensors need. */
static inline PyObject* allocate(PyObject* type) {
  return ((PyTypeObject*)type)->tp_alloc((PyTypeObject*)type, 0);
}

/* Lets go of a dying instance's __dict__. Cython would empty it, though others may hold it, and
   would recurse down a chain of attributes. A dict's own deallocation does neither. */
static inline void drop_attributes(PyObject* instance) {
  PyObject** attributes = (PyObject**)((char*)instance + Py_TYPE(instance)->tp_dictoffset);
  Py_CLEAR(*attributes);
}

static inline PyObject* allocate_tuple(PyObject* type, Py_ssize_t length) {
  PyObject* tuple = ((PyTypeObject*)type)->tp_alloc((PyTypeObject*)type, length);
#if PY_VERSION_HEX >= 0x030E0000
  if (tuple) ((PyTupleObject*)tuple)->ob_hash = -1;
#endif
  return tuple;
}

static inline int set_type_attribute(PyObject* type, PyObject* name, PyObject* value) {
  PyType_Modified((PyTypeObject*)type);
  return PyDict_SetItem(((PyTypeObject*)type)->tp_dict, name, value);
}

/* Returns the failure code, so that Cython passes on an exception that is already set. */
static inline int reraise(void) { return -1; }
