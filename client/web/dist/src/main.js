export * from '../assets/main-LYNVYHBU.js';
