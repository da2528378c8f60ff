export * from '../assets/main-NUQJZ4JR.js';
