# The built-in pack. The build assembles this in the folder where it has put builtin.pak.
    .section .rodata.builtin_pack, "a"
    .globl builtin_pack, builtin_pack_size
    .balign 32
builtin_pack:
    .incbin "builtin.pak"
1:  .balign 4
builtin_pack_size:
    .long 1b - builtin_pack
