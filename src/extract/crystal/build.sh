#!/bin/sh
# Builds ./extractor from main.cr. Needs LLVM_CONFIG.
#
# A release build takes many minutes, and a plain one runs at half the compiler's speed. Most of that gap
# is calls of tiny methods, so inlining those is enough.
set -eu

build() {
  crystal build main.cr -o extractor --no-debug --no-color \
    -Di_know_what_im_doing -Dwithout_playground -Dwithout_interpreter "$@"
}

tools=$("$LLVM_CONFIG" --bindir)
if crystal build --help | grep -q -e '-O LEVEL'; then
  build -O1
elif [ "$("$LLVM_CONFIG" --version | cut -d. -f1)" -le 14 ] && [ -x "$tools/opt" ] && [ -x "$tools/llc" ]; then
  link=$(build --cross-compile --emit llvm-ir)
  "$tools/opt" -enable-new-pm=0 -disable-verify -inline-threshold=25 \
    -mem2reg -simplifycfg -inline -barrier -sroa -early-cse -simplifycfg -globaldce main.ll -o main.bc
  "$tools/llc" -O1 -fast-isel -disable-verify -relocation-model=pic -filetype=obj main.bc -o extractor.o
  sh -c "$link"
else
  build
fi
