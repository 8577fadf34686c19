import '../../../input/no-eval.ts';
