// Elementwise arithmetic over views, in the tape's opcodes.
#pragma once

#include "plan/view.h"
#include "tape/opcodes.h"

namespace opsmith::plan {

using tape::Op;

class Expr {
 public:
  struct Term {
    Op op;
    std::vector<Expr> operands = {};
    View view = {};
    double number = 0;
  };

  Expr(double number) : Expr(Term{.op = Op::const_, .number = number}) {}
  Expr(const View& view) : Expr(Term{.op = Op::input_, .view = view}) {}
  Expr(Op op, std::vector<Expr> operands) : Expr(Term{op, std::move(operands)}) {}

  const Term* operator->() const { return term_.get(); }

 private:
  explicit Expr(Term term) : term_(std::make_shared<Term>(std::move(term))) {}

  std::shared_ptr<const Term> term_;
};

inline Expr operator+(const Expr& a, const Expr& b) { return {Op::add_, {a, b}}; }
inline Expr operator-(const Expr& a, const Expr& b) { return {Op::sub_, {a, b}}; }
inline Expr operator*(const Expr& a, const Expr& b) { return {Op::mul_, {a, b}}; }
inline Expr operator/(const Expr& a, const Expr& b) { return {Op::div_, {a, b}}; }
inline Expr exp(const Expr& a) { return {Op::exp_, {a}}; }
inline Expr log(const Expr& a) { return {Op::log_, {a}}; }
inline Expr sqrt(const Expr& a) { return {Op::sqrt_, {a}}; }
inline Expr square(const Expr& a) { return a * a; }
inline Expr equals(const Expr& a, const Expr& b) { return {Op::eq_, {a, b}}; }
inline Expr where(const Expr& a, const Expr& b, const Expr& c) { return {Op::where_, {a, b, c}}; }

// The registry's `formula` for the dispatcher's ops of one name.
struct Formula {
  // It holds only if an argument is this text or, without text, this number.
  struct Condition {
    const char *argument, *text;
    double number;
  };

  const char* stem;
  std::vector<const char*> operands;
  std::vector<Condition> conditions;
  Expr (*build)(const Expr* operands);
};

// In the order in which they are tried.
const std::vector<Formula>& formulas();

}  // namespace opsmith::plan
