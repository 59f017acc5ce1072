// Every resume is a setjmp and every yield a longjmp, and the C library's pair spends its time on pointer guards,
// signal masks and checks of the stack. This pair only keeps the registers that the x86-64 System V calling convention
// asks for. lua.cmake decides when it is used, and then every setjmp and longjmp linked into the program is this one.
// The program must not use siglongjmp, which _FORTIFY_SOURCE also turns into __longjmp_chk.
#include "script/sandbox/sandbox.h"

#ifdef RONDEL_QUICK_JUMPS
__asm__(".pushsection .text\n"
        ".globl __wrap__setjmp, jump_back\n"
        ".p2align 4\n"
        "__wrap__setjmp:\n"
        "    movq %rbx, 0(%rdi)\n"
        "    movq %rbp, 8(%rdi)\n"
        "    movq %r12, 16(%rdi)\n"
        "    movq %r13, 24(%rdi)\n"
        "    movq %r14, 32(%rdi)\n"
        "    movq %r15, 40(%rdi)\n"
        "    leaq 8(%rsp), %rax\n"
        "    movq %rax, 48(%rdi)\n"
        "    movq (%rsp), %rax\n"
        "    movq %rax, 56(%rdi)\n"
        "    xorl %eax, %eax\n"
        "    ret\n"
        ".p2align 4\n"
        "jump_back:\n"
        "    movl %esi, %eax\n"
        "    cmpl $1, %esi\n" // 0 becomes 1
        "    adcl $0, %eax\n"
        "    movq 0(%rdi), %rbx\n"
        "    movq 8(%rdi), %rbp\n"
        "    movq 16(%rdi), %r12\n"
        "    movq 24(%rdi), %r13\n"
        "    movq 32(%rdi), %r14\n"
        "    movq 40(%rdi), %r15\n"
        "    movq 56(%rdi), %rdx\n"
        "    movq 48(%rdi), %rsp\n"
        "    jmp *%rdx\n"
        ".popsection");

_Noreturn void jump_back(void *buffer, int value);

_Thread_local Landing *jump_shortcut;

// All that lua_resume has left to do after a yield is to unlink its record of the jump, which is a pointer to the
// record before, followed by `buffer`. The shortcut is taken only when that record is found where Lua 5.4 keeps it.
_Noreturn void __wrap_longjmp(void *buffer, int value) {
    enum { RECORD = 11 }; // among the words of a lua_State
    Landing *landing = jump_shortcut;
    if (!landing) jump_back(buffer, value);
    jump_shortcut = NULL;
    void **words = (void **)landing->thread, **record = (void **)buffer - 1;
    if (words[RECORD] != record) jump_back(buffer, value);
    words[RECORD] = *record;
    jump_back(landing->buffer, value);
}

_Noreturn void __wrap__longjmp(void *buffer, int value) __attribute__((alias("__wrap_longjmp")));
_Noreturn void __wrap___longjmp_chk(void *buffer, int value) __attribute__((alias("__wrap_longjmp")));
#endif
