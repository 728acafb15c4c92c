// The few x86-64 vector instructions that fused loops need, for AVX2 or AVX-512.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace opsmith::tape {

// A register's number, or an offset in bytes: from one of a loop's bases, into its frame, or into
// the constants.
struct Location {
  enum Kind : uint8_t { none, in_register, based, frame, constant };

  Kind kind = none;
  int32_t at = 0;
  uint8_t base = 0;
  bool is_scalar = false;  // One number there serves every lane.
};

// Writes functions of the type `Loop`. Registers are numbered from 0 to `registers()` - 1.
class Assembler {
 public:
  enum Binary : uint8_t {
    add = 0x58,
    mul = 0x59,
    sub = 0x5C,
    div = 0x5E,
    add_bits = 0xD4,
    and_bits = 0xDB,
    xor_bits = 0xEF
  };
  static constexpr int kMostBases = 9;
  enum Test : uint8_t { eq = 0, lt = 1, le = 2, ne = 4, are_numbers = 7, ge = 13, gt = 14 };

  Assembler(bool is_avx512, bool is_double) : is_avx512_(is_avx512), is_double_(is_double) {}

  int registers() const { return is_avx512_ ? 32 : 14; }
  int vector_bytes() const { return is_avx512_ ? 64 : 32; }
  // Whether an instruction's last operand may be there. `copy` reads from anywhere.
  bool can_read(Location from) const { return is_avx512_ || !from.is_scalar; }
  const std::vector<uint8_t>& code() const { return code_; }

  // Returns where the function starts.
  int begin_loop(int bases);
  // `strides` has how far each base moves.
  void end_loop(const std::vector<int32_t>& strides);

  void copy(int to, Location from);
  void store(Location to, int from);
  // A store to an aligned address that goes past the caches.
  void stream(Location to, int from);
  void prefetch(Location from);
  // The even or the odd ones of a's and then of b's: elements within each 16 bytes, or those parts.
  void unzip(bool parts, bool odd, int to, int a, Location b);
  void apply(Binary operation, int to, int a, Location b);
  void root(int to, Location a);
  // Leftwards, or rightwards if the count is negative.
  void shift(int to, int a, int count);
  // to * a + b, to * b + a, and a * b + to.
  void scale_and_add(int to, int a, Location b) { fma(0xA8, to, a, b); }
  void scale_by_last(int to, int a, Location b) { fma(0x98, to, a, b); }
  void accumulate(int to, int a, Location b) { fma(0xB8, to, a, b); }
  // `choose` takes `yes` in the lanes that passed the last `compare`.
  void compare(Test test, int a, Location b);
  void choose(int to, int no, Location yes);
  // The loop stops if any lane fails this.
  void require(Test test, int a, Location b);

 private:
  struct Form {
    int opcode;
    int map = 1;              // 1 for the escape 0F, 2 for 0F 38 and 3 for 0F 3A.
    bool is_integer = false;  // It has the prefix 66 for either size of element.
    bool is_wide = false;     // VEX, and not only EVEX, has the size of element in W.
    bool is_packed = true;    // A scalar is broadcast by the prefix.
    int mask = 0;
  };

  void emit(Form form, int reg, int second, Location last);
  void address(int reg, Location last, int unit);
  void fma(int opcode, int to, int a, Location b);
  void put(std::initializer_list<int> bytes);
  void put32(int32_t value);

  bool is_avx512_, is_double_, has_streamed_ = false;
  int loop_ = 0;
  std::vector<uint8_t> code_;
};

}  // namespace opsmith::tape
