export * from '../assets/main-QZ76MHQB.js';
