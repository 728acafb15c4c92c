#include "plan/lower/builder.h"

#include <c10/util/Load.h>

#include "abi/refusal.h"

namespace opsmith::plan {
namespace {

// Past this many multiplications, libtorch's BLAS repays its set-up.
constexpr int64_t kMostProducts = 1 << 21;

bool is_contiguous(const View& view) {
  int64_t expected = 1;
  for (int64_t d = view.dim() - 1; d >= 0; expected *= view.sizes[d--]) {
    if (view.sizes[d] != 1 && view.strides[d] != expected) return false;
  }
  return true;
}

// Neighbouring dimensions merge where they can, so a reshape changes nothing.
Walk walk_of(const View& view) {
  const at::ScalarType types[] = {at::kFloat, at::kDouble, at::kBool, at::kLong};
  const auto element = Walk::Element(std::ranges::find(types, view.dtype) - types);
  expect(element < std::ssize(types));
  Walk walk{address_of(view), element, 0, {}, {}};
  for (int64_t d = 0; d < view.dim(); ++d) {
    const int64_t size = view.sizes[d], stride = view.strides[d];
    if (size == 1) continue;
    if (walk.rank == 0 || walk.strides[walk.rank - 1] != size * stride) {
      expect(walk.rank < Walk::kMostDims);
      walk.sizes[walk.rank++] = 1;
    }
    walk.sizes[walk.rank - 1] *= size, walk.strides[walk.rank - 1] = stride;
  }
  if (walk.rank == 0) walk.sizes[walk.rank++] = 1;
  return walk;
}

}  // namespace

Builder::Builder(Schedule& schedule, const Node& node, const std::vector<bool>& is_read)
    : schedule_(schedule), node_(node), is_read_(is_read) {
  for (const auto* values : {&node.arguments, &node.results}) {
    for_each_view(*values, [&](const View& view, const Value&) {
      if (view.dtype == at::kDouble && !view.is_number) dtype = at::kDouble;
    });
  }
}

const Value* Builder::find(std::string_view name) const {
  const int position = op().position(name);
  return position < 0 ? nullptr : &node_.arguments[position];
}

bool Builder::has(std::string_view name) const {
  const Value* const value = find(name);
  if (!value || value->kind == Value::literal) return value && !value->constant.isNone();
  return value->kind != Value::tensor || value->views[0].is_defined();
}

const std::vector<View>& Builder::tensors(std::string_view name) const {
  expect(has(name) && find(name)->kind != Value::literal);
  return find(name)->views;
}

const View& Builder::tensor(std::string_view name) const {
  expect(has(name) && find(name)->kind == Value::tensor);
  check(find(name)->views[0]);
  return find(name)->views[0];
}

const c10::IValue& Builder::literal(std::string_view name) const {
  expect(has(name) && find(name)->kind == Value::literal);
  return find(name)->constant;
}

double Builder::number(std::string_view name) const {
  const c10::IValue& value = literal(name);
  expect(value.isDouble() || value.isInt() || value.isBool());
  return value.toScalar().toDouble();
}

Expr Builder::operand(std::string_view name) const {
  expect(has(name));
  return find(name)->kind == Value::literal ? Expr(number(name)) : Expr(tensor(name));
}

Expr Builder::operand(std::string_view name, double otherwise) const {
  return has(name) ? operand(name) : otherwise;
}

Dims Builder::dims(std::string_view name, const View& view) const {
  Dims chosen = 0;
  if (has(name) && literal(name).isInt()) return Dims(1) << wrapped(integer(name), view);
  for (const int64_t dim : has(name) ? literal(name).toDimVector() : Sizes()) {
    chosen |= Dims(1) << wrapped(dim, view);
  }
  return chosen ? chosen : ~chosen;
}

const View& Builder::result(size_t position) const {
  static const View none;
  expect(position < node_.results.size());
  const Value& value = node_.results[position];
  return value.kind == Value::tensor ? value.views[0] : none;
}

bool Builder::is_read(const View& result) const {
  return result.buffer != kNoBuffer && is_read_[result.buffer];
}

// Nothing that a rule works out can then leave its buffer.
void Builder::check(const View& view) const {
  expect(view.is_plain() && view.count() > 0 && view.offset >= 0 &&
         view.end() <= schedule_.recording.buffers[view.buffer].bytes &&
         !schedule_.recording.buffers[view.buffer].is_resized);
}

View Builder::temporary(at::IntArrayRef sizes) {
  std::vector<Buffer>& buffers = schedule_.recording.buffers;
  const View view{int(buffers.size()), 0, Sizes(sizes), contiguous_strides(sizes), dtype};
  double count = 1;
  for (const int64_t size : sizes) count *= size;
  expect(count > 0 && count <= kMostElements);
  buffers.push_back({Buffer::made, view.end()});
  return view;
}

View Builder::stored(const Expr& value, at::IntArrayRef sizes) {
  const View view = temporary(sizes);
  assign(view, value);
  return view;
}

View Builder::dense(const View& view) {
  return is_contiguous(view) && view.dtype == dtype ? view : stored(view, view.sizes);
}

View Builder::constant(const at::Tensor& value) {
  View view = shape_of(value);
  view.buffer = schedule_.recording.buffers.size();
  schedule_.recording.buffers.push_back({Buffer::constant, view.end(), value});
  return view;
}

std::optional<double> Builder::known_value(const View& view) const {
  const Buffer& buffer = schedule_.recording.buffers[view.buffer];
  if (buffer.kind != Buffer::constant || view.end() - view.offset != view.item_bytes()) return {};
  const char* const at = static_cast<const char*>(buffer.value.storage().data()) + view.offset;
  if (view.dtype == at::kDouble) return c10::load<double>(at);
  if (view.dtype == at::kFloat) return c10::load<float>(at);
  if (view.dtype == at::kLong) return c10::load<int64_t>(at);
  return view.dtype == at::kBool ? std::optional<double>(*at != 0) : std::nullopt;
}

void Builder::assign(const View& to, const Expr& given) {
  if (to.buffer == kNoBuffer) return;
  check(to);
  expect(to.count() <= kMostElements && to.has_distinct_elements() && to.dtype != at::kLong);
  const Sizes order = to.order_in_memory();
  Assignment assignment{walk_of(permuted(to, order)), {}, {}};
  Step step{.kind = Step::loop, .writes = {to.buffer}, .count = to.count()};
  step.is_double = dtype == at::kDouble;

  std::unordered_map<const Expr::Term*, int> places;
  const auto add = [&](const auto& add, const Expr& value) -> int {
    if (const auto found = places.find(value.operator->()); found != places.end())
      return found->second;
    Assignment::Term term{value->op, {-1, -1, -1}, value->number};
    for (size_t k = 0; k < value->operands.size(); ++k)
      term.operands[k] = add(add, value->operands[k]);
    if (value->op == Op::input_) {
      check(value->view);
      const Walk from = walk_of(permuted(broadcast(value->view, to.sizes), order));
      expect(from == assignment.to || are_disjoint(from, assignment.to));
      if (const auto known = known_value(value->view)) {
        term = {Op::const_, term.operands, *known};
      } else {
        term.operands[0] = assignment.from.size();
        assignment.from.push_back(from), step.reads.push_back(from.start.buffer);
      }
    }
    assignment.terms.push_back(term);
    return places[value.operator->()] = assignment.terms.size() - 1;
  };
  const bool is_flag = given->op >= Op::lt_ && given->op <= Op::ne_;
  const Expr value = to.dtype == at::kBool && !is_flag ? Expr(Op::ne_, {given, 0.0}) : given;
  add(add, value);
  step.assignments.push_back(std::move(assignment));
  steps.push_back(std::move(step));
}

Step& Builder::add(std::string title, std::initializer_list<View> reads,
                   std::initializer_list<View> writes) {
  Step step{.kind = Step::kernel, .title = std::move(title)};
  for (const View& view : reads) check(view), step.reads.push_back(view.buffer);
  for (const View& view : writes) {
    check(view);
    expect(view.has_distinct_elements() && !std::ranges::count(step.reads, view.buffer));
    step.writes.push_back(view.buffer);
  }
  return steps.emplace_back(std::move(step));
}

void Builder::reduce(const View& to, Reduction::Kind kind, const View& from, Dims dims) {
  if (to.buffer == kNoBuffer) return;
  expect(from.count() <= kMostElements);
  const Sizes order = from.order_in_memory();
  const View target = permuted(reshaped(to, reduced_sizes(from, dims)), order);
  View source = dense(permuted(from, order));
  const auto is_kept = [&](int64_t d) { return target.sizes[d] > 1; };
  const auto run =
      simd::dispatch([]<simd::Set set> { return &run_reduction<set>; }, schedule_.instruction_set);
  // Each turn takes the outermost run of reduced dimensions, whose rows are the longest.
  while (source.count() > target.count()) {
    Sizes sizes = source.sizes;
    int64_t d = 0, outer = 1, length = 1;
    for (; is_kept(d) || sizes[d] == 1; ++d) outer *= sizes[d];
    for (; d < source.dim() && !is_kept(d); ++d) length *= std::exchange(sizes[d], 1);
    const bool is_last = sizes == target.sizes && is_contiguous(target) && target.dtype == dtype &&
                         target.buffer != source.buffer;
    const View next = is_last ? target : temporary(sizes);
    const Reduction reduction{address_of(source),   address_of(next),    kind, outer, length,
                              next.count() / outer, dtype == at::kDouble};
    const char* const names[] = {"sum", "max", "min"};
    add(text(names[kind], " of ", length, " for each of ", next.count()), {source}, {next}).run =
        [=](const Memory& memory) { return run(reduction, memory), true; };
    if (is_last) return;
    source = next;
  }
  assign(target, source);
}

View Builder::reduced(Reduction::Kind kind, const View& from, Dims dims) {
  const View to = temporary(reduced_sizes(from, dims));
  reduce(to, kind, from, dims);
  return to;
}

Expr Builder::mean(const View& from, Dims dims) {
  return reduced(Reduction::sum, from, dims) / count_of(from, dims);
}

void Builder::multiply(const View& given_to, const View& given_a, const View& given_b) {
  if (given_to.buffer == kNoBuffer) return;
  expect(given_to.dim() >= 2 && given_to.dim() <= 4 && given_a.dim() >= 2);
  View to = given_to;
  while (to.dim() < 4) to = unsqueezed(to, 0);
  const int64_t k = given_a.sizes.back();
  View a = broadcast(given_a, {to.sizes[0], to.sizes[1], to.sizes[2], k});
  View b = broadcast(given_b, {to.sizes[0], to.sizes[1], k, to.sizes[3]});
  for (const View* each : {&to, &a, &b}) check_real(*each);
  expect(to.count() <= kMostProducts / k);
  if (to.sizes[2] > 1 && to.strides[2] == 1 && (to.sizes[3] == 1 || to.strides[3] != 1)) {
    to = transposed(to), a = transposed(std::exchange(b, transposed(a)));
  }
  if ((to.sizes[3] > 1 && to.strides[3] != 1) || to.buffer == a.buffer || to.buffer == b.buffer) {
    return assign(to, product(a, b));
  }
  const auto operand = [](const View& x) {
    return Product::Operand{
        address_of(x), {x.strides[0], x.strides[1]}, x.strides[2], x.strides[3]};
  };
  Product product{operand(a),  operand(b),  operand(to), {to.sizes[0], to.sizes[1]},
                  to.sizes[2], to.sizes[3], k,           dtype == at::kDouble};
  const auto run =
      simd::dispatch([]<simd::Set set> { return &run_product<set>; }, schedule_.instruction_set);
  const int64_t batch = to.sizes[0] * to.sizes[1];
  Step& step = add(text("product ", product.m, " x ", k, " x ", product.n,
                        batch > 1 ? text(", ", batch, " times") : ""),
                   {a, b}, {to});
  step.scratch_bytes = k * kProductScratch;
  step.run = [=](const Memory& memory) { return run(product, memory), true; };
}

View Builder::product(const View& a, const View& b) {
  expect(a.dim() >= 2 && b.dim() >= 2);
  Sizes sizes = (a.dim() >= b.dim() ? a : b).sizes;
  for (int64_t d = 3; d <= std::min(a.dim(), b.dim()); ++d) {
    sizes.end()[-d] = std::max(a.sizes.end()[-d], b.sizes.end()[-d]);
  }
  sizes.end()[-2] = a.sizes.end()[-2], sizes.back() = b.sizes.back();
  const View to = temporary(sizes);
  multiply(to, a, b);
  return to;
}

}  // namespace opsmith::plan
