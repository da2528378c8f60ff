export * from '../assets/main-G2L7GXAI.js';
