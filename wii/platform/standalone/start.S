/* From the loader's jump to C: caches, address translation, BSS, the stack, and the exceptions. */

#define HID0 1008
#define HID2 920
#define HID4 1011
#define L2CR 1017
#define IBAT0 528
#define DBAT0 536
#define IBAT4 560
#define DBAT4 568
#define SPRG0 272
#define MSR_UNMAPPED 0x3002 /* floating point, machine checks, recoverable */
#define MSR_MAPPED 0x3032   /* the same with address translation */

.macro load register, value
    lis \register, (\value)@h
    ori \register, \register, (\value)@l
.endm

/* Maps 256 MB at `virtual`. `mode` is 2 for cached, 0x2a for uncached and guarded. */
.macro map bat, virtual, physical, mode
    load 3, \physical+\mode
    mtspr \bat + 1, 3
    load 3, \virtual+0x1fff
    mtspr \bat, 3
.endm

/* Goes on at the address in r3 with another machine state. */
.macro resume state
    mtsrr0 3
    li 3, \state
    mtsrr1 3
    rfi
.endm

    .section .text.start, "ax"
    .globl _start, loader_arguments
_start:
    b 1f
    .ascii "_arg"
loader_arguments:
    .space 6 * 4
    /* The Homebrew Channel rewrites the byte at 0x20 if it is 0x41; this instruction's is not. */
1:  load 3, unmapped-0x80000000
    resume MSR_UNMAPPED

unmapped:
    li 0, 0
    /* Both caches off and emptied. The loader has flushed what it wrote. */
    load 3, 0x00110e64
    mtspr HID0, 3
    isync
    sync
    mtspr L2CR, 0
    sync
    mtspr HID2, 0
    /* Eight BATs instead of four. Dolphin also takes this write as the mark of a Wii program. */
    lis 3, 0x8390
    mtspr HID4, 3
    isync
    lis 3, 0x0020
    mtspr L2CR, 3
    sync
2:  mfspr 3, L2CR
    andi. 3, 3, 1
    bne 2b
    mtspr L2CR, 0
    lis 3, 0x8000
    mtspr L2CR, 3
    sync

    /* Any address outside the BATs faults, null above all. */
    .irp segment, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    mtsr \segment, 3
    .endr
    .irp offset, 0, 2, 4, 6, 8, 10, 12, 14
    mtspr IBAT0 + \offset, 0
    mtspr IBAT4 + \offset, 0
    .endr
    isync
    map IBAT0, 0x80000000, 0x00000000, 2
    map DBAT0, 0x80000000, 0x00000000, 2
    map DBAT0+2, 0xc0000000, 0x00000000, 0x2a
    map IBAT4, 0x90000000, 0x10000000, 2
    map DBAT4, 0x90000000, 0x10000000, 2
    map DBAT4+2, 0xd0000000, 0x10000000, 0x2a
    isync

    mfspr 3, HID0
    ori 3, 3, 0xc000
    mtspr HID0, 3
    isync
    load 3, mapped
    resume MSR_MAPPED

mapped:
    /* The command line may lie where the BSS will be, so it is copied out first. */
    load 1, early_stack_top-16
    bl keep_arguments
    load 3, bss_start
    load 4, bss_end
    li 0, 0
3:  .irp offset, 0, 4, 8, 12, 16, 20, 24, 28
    stw 0, \offset(3)
    .endr
    addi 3, 3, 32
    cmplw 3, 4
    blt 3b
    load 1, stack_top
    stwu 0, -16(1)
    b start_program

/* These two are copied to the vectors, where they run unmapped. */
    .text
    .globl fault_vector, interrupt_vector, vectors_end
fault_vector:
    mflr 7
    bl 1f
1:  mflr 4
    mfsrr0 5
    mfdar 6
    load 1, early_stack_top-16
    load 3, 2f
    resume MSR_MAPPED

interrupt_vector:
    mtspr SPRG0, 3
    mfsrr0 3
    mtspr SPRG0 + 1, 3
    mfsrr1 3
    mtspr SPRG0 + 2, 3
    load 3, interrupt
    resume MSR_MAPPED & ~0x2000 /* floating point off: its registers are not saved */
vectors_end:

2:  mr 3, 7
    b report_fault

interrupt:
    stwu 1, -96(1)
    .irp register, 4, 5, 6, 7, 8, 9, 10, 11, 12
    stw \register, 4 * \register(1)
    .endr
    stw 0, 8(1)
    mflr 4
    mfctr 5
    mfcr 6
    mfxer 7
    .irp register, 4, 5, 6, 7
    stw \register, 48 + 4 * \register(1)
    .endr
    bl sound_interrupt
    .irp register, 4, 5, 6, 7
    lwz \register, 48 + 4 * \register(1)
    .endr
    mtlr 4
    mtctr 5
    mtcr 6
    mtxer 7
    lwz 0, 8(1)
    .irp register, 4, 5, 6, 7, 8, 9, 10, 11, 12
    lwz \register, 4 * \register(1)
    .endr
    addi 1, 1, 96
    mfspr 3, SPRG0 + 1
    mtsrr0 3
    mfspr 3, SPRG0 + 2
    mtsrr1 3
    mfspr 3, SPRG0
    rfi

    .data
    .balign 32
    .space 2048
early_stack_top:
