"""Compiles `sweep.descend` to machine code for one layout. It needs the extra `fast`, and gives the same chances.

Every option, maximum and weight of a level becomes one vector instruction, on 16 lanes at a time.
"""

import ctypes
from collections.abc import Iterator

import llvmlite.binding as llvm
import numpy as np

from ..rules.odds import FRESH
from .layout import Floats, LevelLayout

LANES = 144  # Rows of 128 lanes would all fall in the same few sets of the processor's cache.
VECTOR_LANES = 16
OLDEST_LLVM = 20  # This is the version in llvmlite 0.45.
_VECTOR = f"<{VECTOR_LANES} x float>"

# This is LLVM's assembly language. The outer loop takes one vector of lanes at a time, and the inner loop goes down
# the levels.
_PROGRAM = """
declare {v} @llvm.fmuladd.v{wide}f32({v}, {v}, {v})

define void @descend(ptr %best, ptr %thrown, ptr %work, i64 %top) {{
entry:
  br label %block
block:
  %lane = phi i64 [0, %entry], [%next, %done]
  %from = getelementptr float, ptr %best, i64 %lane
  %out = getelementptr float, ptr %thrown, i64 %lane
  %bust = getelementptr float, ptr %work, i64 %lane
  br label %level
level:
  %above = phi i64 [%top, %block], [%now, %level]
  %now = sub i64 %above, 1
  %here = getelementptr [{stride} x float], ptr %from, i64 %now
  %r0 = load {v}, ptr %bust, align 4
  {level}
  %more = icmp sgt i64 %now, 0
  br i1 %more, label %level, label %done
done:
  store {v} %thrown0, ptr %out, align 4
  %next = add i64 %lane, {wide}
  %again = icmp slt i64 %next, {lanes}
  br i1 %again, label %block, label %end
end:
  ret void
}}
"""


class Compiled:
    """Stands in for `descend`, for a layout in which every hand is active. Of `thrown`, it fills in only fresh dice."""

    def __init__(self, layout: LevelLayout) -> None:
        # LLVM can end the whole process over what it cannot do, so both checks come before any use of it.
        if llvm.llvm_version_info[0] < OLDEST_LLVM:
            raise ImportError("The compiled solver needs llvmlite 0.45 or later.")
        llvm.check_jit_execution()  # Some systems forbid a program to run code that it has made.
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()

        floats_in_a_level = (len(layout.weights) + 1) * LANES
        level = "\n  ".join(_one_level(layout))
        program = _PROGRAM.format(
            v=_VECTOR, wide=VECTOR_LANES, lanes=LANES, stride=floats_in_a_level, level=level
        )
        host = llvm.Target.from_default_triple().create_target_machine(
            llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), opt=1, jit=True
        )
        # The engine owns the machine code, so it is kept for as long as that may run.
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(program), host)
        self._engine.finalize_object()
        pointer = ctypes.c_void_p
        signature = ctypes.CFUNCTYPE(None, pointer, pointer, pointer, ctypes.c_int64)
        self._run = signature(self._engine.get_function_address("descend"))

    def __call__(
        self, layout: LevelLayout, best: Floats, thrown: Floats, work: Floats, top: int
    ) -> tuple[int, int]:
        for array in (best, thrown, work):  # The machine code takes all this on trust.
            assert array.shape[-1] == LANES
            assert array.dtype == np.float32
            assert array.flags.c_contiguous
        self._run(best.ctypes.data, thrown.ctypes.data, work.ctypes.data, top)
        return 0, layout.active


def _one_level(layout: LevelLayout) -> Iterator[str]:
    """Yield the instructions for one level. The layout's rows are called %r0, %r1 and so on."""
    hands = len(layout.weights)
    sums = ["zeroinitializer"] * hands  # For each hand, the name of the value that has its sum so far.

    def add_to_sums(row: int) -> Iterator[str]:
        for hand in np.flatnonzero(layout.weights[:, row]):
            weight = _constant(layout.weights[hand, row])
            terms = f"{_VECTOR} {weight}, {_VECTOR} %r{row}, {_VECTOR} {sums[hand]}"
            sums[hand] = f"%sum{hand}.{row}"
            yield f"{sums[hand]} = call {_VECTOR} @llvm.fmuladd.v{VECTOR_LANES}f32({terms})"

    # Each row is added to the sums as soon as it is made, while it is still in a register.
    row = 0
    yield from add_to_sums(row)
    for place in layout.option_places:
        row += 1
        yield from _load(f"r{row}", place)
        yield from add_to_sums(row)
    for pairs in layout.rounds:
        for first, second in pairs.T:
            row += 1
            yield from _maximum(f"r{row}", f"%r{first}", f"%r{second}")
            yield from add_to_sums(row)

    yield from _load("bank", hands)
    for hand, thrown in enumerate(sums):
        yield f"%thrown{hand} = bitcast {_VECTOR} {thrown} to {_VECTOR}"  # This only gives the sum a fixed name.
        must_throw = layout.must_throw_fresh and hand == FRESH
        yield from _maximum(f"best{hand}", thrown, thrown if must_throw else "%bank")
        yield from _store(f"best{hand}", hand)


def _constant(weight: float) -> str:
    """Write a weight for every lane. LLVM wants a float written as the bits of the double that equals it."""
    bits = np.float64(np.float32(weight)).view(np.uint64)
    return f"splat (float 0x{bits:016X})"


def _address(name: str, place: int) -> str:
    return f"%{name}.at = getelementptr float, ptr %here, i64 {place * LANES}"


def _load(name: str, place: int) -> Iterator[str]:
    yield _address(name, place)
    yield f"%{name} = load {_VECTOR}, ptr %{name}.at, align 4"


def _store(name: str, place: int) -> Iterator[str]:
    yield _address(name, place)
    yield f"store {_VECTOR} %{name}, ptr %{name}.at, align 4"


def _maximum(name: str, one: str, other: str) -> Iterator[str]:
    yield f"%{name}.is = fcmp fast ogt {_VECTOR} {one}, {other}"
    yield f"%{name} = select fast <{VECTOR_LANES} x i1> %{name}.is, {_VECTOR} {one}, {_VECTOR} {other}"
