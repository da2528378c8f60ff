export * from '../assets/main-24RASB3M.js';
