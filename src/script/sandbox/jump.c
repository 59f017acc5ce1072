// Every resume is a setjmp and every yield a longjmp, and the C library's pair spends its time on pointer guards,
// signal masks and checks of the stack. This pair only keeps the registers that the x86-64 System V calling convention
// asks for. lua.cmake decides when it is used, and then every setjmp and longjmp linked into the program is this one.
// The program must not use siglongjmp, which _FORTIFY_SOURCE also turns into __longjmp_chk.
#ifdef RONDEL_QUICK_JUMPS
__asm__(".pushsection .text\n"
        ".globl __wrap__setjmp, __wrap_longjmp, __wrap__longjmp, __wrap___longjmp_chk\n"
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
        "__wrap_longjmp:\n"
        "__wrap__longjmp:\n"
        "__wrap___longjmp_chk:\n"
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
#endif
