export * from '../assets/main-XMZJCWAA.js';
