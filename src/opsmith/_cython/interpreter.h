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

/* Whether it is an int of one digit, and so below 2^30 in magnitude. */
static inline int is_small(PyObject* value) {
#if PY_VERSION_HEX >= 0x030C0000
  return PyLong_CheckExact(value) && PyUnstable_Long_IsCompact((PyLongObject*)value);
#else
  return PyLong_CheckExact(value) && (size_t)(Py_SIZE(value) + 1) <= 2;
#endif
}

static inline PyObject* tuple_item(PyObject* tuple, PyObject* key) {
  return PyTuple_Type.tp_as_mapping->mp_subscript(tuple, key);
}

static inline PyObject* new_tuple(PyObject* type, PyObject* arguments) {
  return PyTuple_Type.tp_new((PyTypeObject*)type, arguments, NULL);
}

static inline PyObject* make_size_type(void* make, void* item, void* sum, void* product, void* repr,
                                       void* numel) {
  static PyMethodDef methods[2] = {
      {"numel", NULL, METH_NOARGS, "How many elements a tensor of this shape has."}};
  methods[0].ml_meth = (PyCFunction)numel;
  PyType_Slot slots[] = {{Py_tp_new, make},
                         {Py_mp_subscript, item},
                         {Py_nb_add, sum},
                         {Py_nb_multiply, product},
                         {Py_tp_repr, repr},
                         {Py_tp_methods, methods},
                         {Py_tp_doc, (void*)"A tensor's shape."},
                         {0, NULL}};
  PyType_Spec spec = {"opsmith.Size", 0, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
  return PyType_FromSpecWithBases(&spec, (PyObject*)&PyTuple_Type);
}

static inline int set_type_attribute(PyObject* type, PyObject* name, PyObject* value) {
  PyType_Modified((PyTypeObject*)type);
  return PyDict_SetItem(((PyTypeObject*)type)->tp_dict, name, value);
}

/* Returns the failure code, so that Cython passes on an exception that is already set. */
static inline int reraise(void) { return -1; }
