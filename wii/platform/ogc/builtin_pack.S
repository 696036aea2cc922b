/* The pack that is linked into boot.dol. The Makefile says where builtin.pak is. */
    .section .rodata.builtin_pack, "a"
    .balign 32
    .global builtin_pack
builtin_pack:
    .incbin "builtin.pak"
1:
    .balign 32
    .global builtin_pack_size
builtin_pack_size:
    .long 1b - builtin_pack
