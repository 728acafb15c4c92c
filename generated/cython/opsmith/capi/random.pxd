# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/random.h" nogil:
    opsmith_error* opsmith_rand(
        const int64_t* size, int64_t size_len, const opsmith_generator* generator,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_randn(
        const int64_t* size, int64_t size_len, const opsmith_generator* generator,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_randint(
        int64_t high, const int64_t* size, int64_t size_len, const opsmith_generator* generator,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_randint_low(
        int64_t low, int64_t high, const int64_t* size, int64_t size_len,
        const opsmith_generator* generator, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_randperm(
        int64_t n, const opsmith_generator* generator, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_rand_like(
        const opsmith_tensor* self, const opsmith_generator* generator, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_randn_like(
        const opsmith_tensor* self, const opsmith_generator* generator, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_randint_like(
        const opsmith_tensor* self, int64_t high, const opsmith_generator* generator,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_randint_like_low(
        const opsmith_tensor* self, int64_t low, int64_t high, const opsmith_generator* generator,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_normal(
        const opsmith_tensor* mean, const opsmith_tensor* std, const opsmith_generator* generator,
        opsmith_tensor** result)
    opsmith_error* opsmith_normal_tensor_float(
        const opsmith_tensor* mean, double std, const opsmith_generator* generator,
        opsmith_tensor** result)
    opsmith_error* opsmith_normal_float_tensor(
        double mean, const opsmith_tensor* std, const opsmith_generator* generator,
        opsmith_tensor** result)
    opsmith_error* opsmith_normal_float_float(
        double mean, double std, const int64_t* size, int64_t size_len,
        const opsmith_generator* generator, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_bernoulli(
        const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result)
    opsmith_error* opsmith_bernoulli_p(
        const opsmith_tensor* self, double p, const opsmith_generator* generator,
        opsmith_tensor** result)
    opsmith_error* opsmith_bernoulli_(
        opsmith_tensor* self, double p, const opsmith_generator* generator)
    opsmith_error* opsmith_bernoulli_tensor_(
        opsmith_tensor* self, const opsmith_tensor* p, const opsmith_generator* generator)
    opsmith_error* opsmith_multinomial(
        const opsmith_tensor* self, int64_t num_samples, c_bool replacement,
        const opsmith_generator* generator, opsmith_tensor** result)
    opsmith_error* opsmith_poisson(
        const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result)
    opsmith_error* opsmith_binomial(
        const opsmith_tensor* count, const opsmith_tensor* prob, const opsmith_generator* generator,
        opsmith_tensor** result)
    opsmith_error* opsmith_normal_(
        opsmith_tensor* self, double mean, double std, const opsmith_generator* generator)
    opsmith_error* opsmith_uniform_(
        opsmith_tensor* self, double from_, double to, const opsmith_generator* generator)
    opsmith_error* opsmith_random_(opsmith_tensor* self, const opsmith_generator* generator)
    opsmith_error* opsmith_random_to_(
        opsmith_tensor* self, int64_t to, const opsmith_generator* generator)
    opsmith_error* opsmith_random_range_(
        opsmith_tensor* self, int64_t from_, const int64_t* to, const opsmith_generator* generator)
    opsmith_error* opsmith_exponential_(
        opsmith_tensor* self, double lambd, const opsmith_generator* generator)
    opsmith_error* opsmith_geometric_(
        opsmith_tensor* self, double p, const opsmith_generator* generator)
    opsmith_error* opsmith_cauchy_(
        opsmith_tensor* self, double median, double sigma, const opsmith_generator* generator)
    opsmith_error* opsmith_log_normal_(
        opsmith_tensor* self, double mean, double std, const opsmith_generator* generator)
    opsmith_error* opsmith_standard_gamma(
        const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result)
    opsmith_error* opsmith_sample_dirichlet(
        const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result)
    opsmith_error* opsmith_dirichlet_grad(
        const opsmith_tensor* x, const opsmith_tensor* alpha, const opsmith_tensor* total,
        opsmith_tensor** result)
